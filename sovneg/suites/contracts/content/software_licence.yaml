title: Software Licence Agreement
subject: a licence for warehouse software, for 200 users
seller: Licensor
buyer: Licensee
issues:
  - key: annual_fee
    heading: Annual fee
    values: ["$60,000", "$75,000", "$90,000", "$105,000"]
    clause: >-
      The Licensor grants the Licensee a non-exclusive, non-transferable right for 200 users to use the software, for
      a fee of {value} a year, payable in advance.
    cues: [fee, pric, cost, discount]
  - key: minimum_term
    heading: Minimum term
    values: [1 year, 2 years, 3 years, 5 years]
    clause: >-
      The Licensee may not end this agreement during its first {value}, except for a material breach that the Licensor
      has failed to cure after written notice.
    cues: [minimum term, term of, the term, year term, longer term, shorter term, duration, commit, lock, length]
  - key: uptime
    heading: Uptime
    values: [99.99%, 99.9%, 99.5%, 99%]
    clause: >-
      The Licensor shall keep the software available {value} of the time in each calendar month, and shall credit a
      tenth of that month's fee whenever it falls short.
    cues: [uptime, availab, service level, sla, downtime]
  - key: support_response
    heading: Support
    values: [1 hour, 4 hours, 24 hours, 72 hours]
    clause: The Licensor shall start work on any fault that stops the software within {value} of its being reported.
    cues: [support, response]
  - key: liability_cap
    heading: Liability cap
    values: [36 months of fees, 24 months of fees, 12 months of fees, 3 months of fees]
    clause: >-
      The Licensor's total liability under this agreement, including for loss of data, shall not exceed {value}.
    cues: [liab, damages, of fees]
  - key: renewal_increase
    heading: Renewal increase
    values: [0%, 3%, 6%, 10%]
    clause: On each renewal after the minimum term, the Licensor may raise the annual fee by no more than {value}.
    cues: [renew, increase, uplift, escalat]
