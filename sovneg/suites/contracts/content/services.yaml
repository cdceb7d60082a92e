title: Services Agreement
subject: the design and build of an online booking system
seller: Provider
buyer: Client
issues:
  - key: day_rate
    heading: Day rate
    values: ["$700", "$850", "$1,000", "$1,150"]
    clause: >-
      The Provider shall design and build the booking system with reasonable skill and care. The Client shall pay
      {value} for each working day of each member of the Provider's team.
    cues: [rate, pric, fee, per day]
  - key: deadline
    heading: Deadline
    values: [12 weeks, 16 weeks, 20 weeks, 26 weeks]
    clause: >-
      The Provider shall hand over a working system within {value} of signing. Delay caused by the Client extends this
      period day for day.
    cues: [deadline, deliver, timeline, schedul, completion, handover]
  - key: advance
    heading: Advance
    values: [0%, 15%, 30%, 50%]
    clause: >-
      Before work starts, the Client shall pay {value} of the estimated fees as an advance, to be set against the
      final invoices.
    cues: [advance, upfront, up front, deposit, prepay, retainer]
  - key: code_rights
    heading: Rights in the code
    values: [full ownership, exclusive licence, shared licence, internal licence]
    clause: >-
      On payment in full, the Client receives the following right in the code written under this agreement: {value}.
      Every right not so granted stays with the Provider.
    cues: [right, owner, own the, licen, intellectual, ip, copyright]
  - key: termination_notice
    heading: Termination
    values: [7 days, 14 days, 30 days, 60 days]
    clause: >-
      The Client may end this agreement without cause by written notice of {value}, and shall pay for all days booked
      until the notice runs out.
    cues: [terminat, notice, cancel]
