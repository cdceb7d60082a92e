# Writes nested_fits.csv from nested.csv.gz. Run it in this folder.
library(lme4)
data <- read.csv("nested.csv.gz")
plain <- y ~ policy + log(parameters_b) + (1 | family) + (1 | model) + (1 | situation)
formulas <- list(
  balanced = plain, ragged = plain, varying = update(plain, . ~ . + (1 | situation:policy) + (1 | situation:model))
)
rows <- lapply(names(formulas), function(name) {
  fit <- lmer(formulas[[name]], data[data$set == name, ], control = lmerControl(optimizer = "bobyqa"))
  fixed <- coef(summary(fit))
  variances <- as.data.frame(VarCorr(fit))
  data.frame(
    set = name, name = c(rownames(fixed), variances$grp), value = c(fixed[, 1], variances$vcov),
    se = c(fixed[, 2], rep(NA, nrow(variances)))
  )
})
write.csv(do.call(rbind, rows), "nested_fits.csv", row.names = FALSE)
