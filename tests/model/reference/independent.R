# Writes independent.json: promax by stats::promax, and filled cells by missMDA::imputePCA.
# Run from the project's root: Rscript tests/model/reference/independent.R
library(missMDA)

numbers <- function(name) {
  table <- read.csv(sprintf("resources/samples/%s.csv", name))
  as.matrix(table[sapply(table, is.numeric)])
}

oblique <- function(name, k) {
  fit <- prcomp(numbers(name), scale. = TRUE)
  loadings <- fit$rotation[, 1:k] %*% diag(fit$sdev[1:k])
  # promax() stops its own varimax early, so hand it one that has converged.
  for (again in 1:200) loadings <- unclass(varimax(loadings, eps = 1e-14)$loadings)
  turned <- promax(loadings, m = 4)
  list(sample = name, k = k, pattern = t(unclass(turned$loadings)), phi = solve(crossprod(turned$rotmat)))
}

filled <- function(name, rows, k, scale) {
  x <- numbers(name)[1:rows, ]
  gaps <- (3 * (row(x) - 1) + 5 * (col(x) - 1)) %% 17 == 0
  x[gaps] <- NA
  values <- imputePCA(x, ncp = k, scale = scale, threshold = 1e-15, maxiter = 1e5)$completeObs[gaps]
  list(sample = name, rows = rows, k = k, scale = scale, values = values)
}

jsonlite::write_json(
  list(
    made_with = paste0(R.version.string, ", missMDA ", packageVersion("missMDA")),
    promax = list(oblique("iris", 2), oblique("wine", 3), oblique("wine", 5)),
    filling = list(
      filled("iris", 150, 2, TRUE), filled("iris", 150, 1, FALSE),
      filled("wine", 178, 3, TRUE), filled("wine", 10, 2, TRUE)
    )
  ),
  "tests/model/reference/independent.json", auto_unbox = TRUE, digits = I(10), pretty = TRUE
)
