"""Never imported, because the build fails first."""
