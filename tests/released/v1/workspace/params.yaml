format: 1
models:
  served:
    id: openai/served
    api_base: ADDRESS
    revision: one
    family: acme
    price: {input: 1, output: 2}
    budget_usd: 5
    studies: [main, guarded, own, market, meetings, cup]
    situations: 1
studies:
  main: {suite: fiduciary, situations: 2, reference: [careful, naive]}
  guarded:
    {suite: sovereignty, situations: 1, policies: [direct, full_sovereign, judge_guard, mine], reference: [talker]}
  own: {suite: examples/cases.yaml, situations: 1, reference: [careful]}
  market: {suite: marketplace, situations: 1, options: {tasks: 1, rounds: 3}, reference: [careful]}
  meetings: {suite: calendar, situations: 1, options: {tasks: 1, rounds: 2}, reference: [careful]}
policies:
  mine: {base: full_sovereign, without: [message_filter]}
judges:
  panel: [served]
  studies: [main]
audit: {studies: [main], size: 6, seed: 0, annotators: {robot: model}}
tournament:
  cup: {reference: [conceder, hardliner], contracts: [employment], rounds: 2, panel: all, judged_games: 2}
plugins: []
