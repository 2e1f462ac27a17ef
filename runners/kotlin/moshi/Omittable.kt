package runner

import com.squareup.moshi.JsonQualifier

/** A field that is left out when it is null, although other nulls are written. */
@JsonQualifier
annotation class Omittable
