"""From the studies of `params.yaml` to the episodes that they ask for."""

from sovneg.agents.policies import Policy, ablations, resolve_policy
from sovneg.core import InputError
from sovneg.pipeline.settings import Settings, naming
from sovneg.runs import Job, Player, check_jobs, plan, resolve_player
from sovneg.suites import Suite, load_suite


def study_suite(settings: Settings, name: str) -> Suite:
    study = settings.studies[name]
    with naming(f"params.yaml: studies.{name}"):
        return load_suite(study.suite, study.split, study.situations, **study.suite_options)


def study_policies(settings: Settings, name: str) -> list[Policy]:
    study = settings.studies[name]
    with naming(f"params.yaml: studies.{name}"):
        if study.ablate is None:
            return [resolve_policy(policy, settings.policies) for policy in study.policies]
        if "policies" in study.model_fields_set:
            raise InputError("give `ablate` or `policies`, not both")
        whole = resolve_policy(study.ablate, settings.policies)
        # The whole policy is the comparison arm, unless another study holds it.
        return [*([] if study.baseline else [whole]), *ablations(whole)]


def player_named(settings: Settings, name: str) -> Player:
    """An entry of `models`, or else an id."""
    return resolve_player(settings.models[name].spec if name in settings.models else name)


def study_jobs(settings: Settings, name: str, model: str | None, suite: Suite) -> list[Job]:
    """One model's episodes in a study, or (`model` None) the reference agents'."""
    study, policies = settings.studies[name], study_policies(settings, name)
    with naming(f"params.yaml: studies.{name}" + (f", for models.{model}" if model else "")):
        if model is None:
            players = [resolve_player(agent) for agent in study.reference_ids]
        else:
            players, suite = [player_named(settings, model)], suite.first(settings.models[model].situations[name])
        if players[0].rule is not None:
            # A prompt does nothing to a rule, so such an episode would only repeat `direct` under another name.
            policies = [policy for policy in policies if not policy.needs_model]
            if not policies:
                raise InputError("every policy needs a model, so the rule-based agents have nothing to play")
        opposite = player_named(settings, study.counterparty) if study.counterparty else None
        repeats = 1 if model is None and opposite is None else study.repeats  # rules against a script never vary
        jobs = plan(suite, players, policies, repeats, counterparty=opposite, condition=study.condition)
        check_jobs(jobs)
    return jobs
