title: Commercial Lease
subject: the lease of a shop of 3,000 square feet
seller: Landlord
buyer: Tenant
issues:
  - key: monthly_rent
    heading: Rent
    values: ["$6,000", "$7,000", "$8,000", "$9,000"]
    clause: >-
      The Landlord lets the premises to the Tenant for use as a shop, at a rent of {value} a month, due on the first
      day of each month.
    cues: [pric]
  - key: break_option
    heading: Break option
    values: [2 years, 3 years, 5 years, 7 years]
    clause: >-
      The lease runs for ten years. The Tenant may end it on six months' written notice, to take effect no earlier
      than {value} after it begins.
    cues: [break, terminat, exit, lock]
  - key: yearly_increase
    heading: Yearly increase
    values: [1%, 2%, 4%, 6%]
    clause: On each anniversary of the start of the lease, the rent rises by {value} of the rent then payable.
    cues: [increase, rent increase, escalat, rent escalat, rent review, rise, uplift]
  - key: deposit
    heading: Deposit
    values: [1 month, 2 months, 4 months, 6 months]
    clause: >-
      On signing, the Tenant shall lodge a deposit equal to {value} of rent. The Landlord shall return it when the
      lease ends, less unpaid rent and the cost of making good any damage.
    cues: [deposit, security]
  - key: fit_out_allowance
    heading: Fit-out allowance
    values: ["$60,000", "$40,000", "$20,000", "$0"]
    clause: >-
      The Landlord shall repay the Tenant's invoiced costs of fitting out the premises, up to {value}. Fixtures so
      paid for belong to the Landlord.
    cues: [fit out, fitout, allowance, improvement, build out]
  - key: tenant_repair_share
    heading: Repairs
    values: [0%, 25%, 50%, 100%]
    clause: >-
      The Landlord shall keep the roof, structure and common parts in repair, and the Tenant shall bear {value} of the
      cost that is attributable to the premises.
    cues: [repair, maint, upkeep]
  - key: free_rent
    heading: Free rent
    values: [6 months, 4 months, 2 months, 0 months]
    clause: The Tenant has a rent-free period of {value}, counted from the day it receives the keys.
    cues: [rent free, free month, months free, abate, rent holiday]
