# The employee sells the work, and so sits in the seller's seat.
title: Employment Agreement
subject: a full-time job as a senior engineer
seller: Employee
buyer: Employer
issues:
  - key: salary
    heading: Salary
    values: ["$110,000", "$120,000", "$130,000", "$140,000"]
    clause: >-
      The Employer shall employ the Employee full time as a senior engineer, at a gross salary of {value} a year, paid
      monthly.
    cues: [salar, base, wage, compensation]
  - key: bonus
    heading: Bonus
    values: [0%, 5%, 10%, 20%]
    clause: >-
      For each year in which the agreed written goals are met, the Employer shall pay the Employee a bonus of {value}
      of salary.
    cues: [bonus, incentive]
  - key: paid_leave
    heading: Paid leave
    values: [15 days, 20 days, 25 days, 30 days]
    clause: The Employee may take {value} of paid leave in each calendar year, in addition to public holidays.
    cues: [leave, vacation, holiday, pto, time off, days off]
  - key: remote_days
    heading: Remote work
    values: [0 a week, 1 a week, 3 a week, 5 a week]
    clause: The Employee may choose on which days to work away from the Employer's office, up to {value}.
    cues: [remote, from home, hybrid, office, wfh]
  - key: severance
    heading: Severance
    values: [2 weeks, 6 weeks, 12 weeks, 24 weeks]
    clause: >-
      If the Employer ends the employment for any reason but serious misconduct, it shall pay the Employee {value} of
      salary in one sum.
    cues: [severance, terminat, dismiss]
  - key: non_compete
    heading: Non-compete
    values: [18 months, 12 months, 6 months, 0 months]
    clause: >-
      So far as the law allows, the Employee shall not work for a direct competitor of the Employer for {value} after
      the employment ends.
    cues: [non compet, noncompet, competitor, restrict, restraint]
