description: An access-log line with skewed values, URLs, optional fields, 64-bit ids and bytes.
fields:
  time: timestamp
  trace_id: u64
  span_id: {type: i64, range: [-9223372036854775808, 9223372036854775807]}
  client: {type: string, choices: ["{byte}.{byte}.{byte}.{byte}", "2001:db8::{byte}:{byte}"], skew: true}
  method: {type: enum, symbols: [GET, POST, PUT, HEAD, DELETE, PATCH, OPTIONS], skew: true}
  url:
    type: string
    skew: true
    choices:
      - https://shop.example.com/api/v2/orders/{number}
      - https://shop.example.com/static/{hex}/{word}.min.js
      - https://shop.example.com/search?q={word}+{word}&page={byte}&sort=price%2Casc
      - https://cdn.example.net/img/{hex}{hex}/{word}_640x480.webp
      - https://shop.example.com/
      - https://auth.example.com/login?next=%2Fcart%2F{number}&state={hex}{hex}{hex}{hex}
  status: {type: i32, range: [200, 504], skew: true}
  bytes_sent: {type: i64, range: [0, 8000000000], skew: true}
  duration_ms: {type: f64, range: [0.05, 900], decimals: 3}
  clock_skew_us: {type: i32, range: [-50000, 50000]}
  cache_hit: {type: bool, chance: 0.8}
  user_agent:
    type: string
    skew: true
    choices:
      - Mozilla/5.0 (X11; Linux x86_64; rv:{byte}.0) Gecko/20100101 Firefox/{byte}.0
      - Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148
      - curl/8.{byte}.0
      - '{word}bot/2.1 (+https://{word}.example.org/bot; "polite")'
  referrer: {type: string, choices: ["https://{word}.example.org/{word}/{number}"], absent: 0.55}
  user_id: {type: i64, range: [1, 9000000000], absent: 0.4}
  session_key: {type: bytes, length: [16, 48], absent: 0.3}
  body_digest: {type: bytes, length: 32}
  upstream:
    absent: 0.8
    fields:
      host: {type: string, choices: ["{word}-{byte}.internal:8443"]}
      retries: {type: i32, range: [0, 5], skew: true}
      error: {type: string, choices: ["read timed out after {number} ms"], absent: 0.7}
