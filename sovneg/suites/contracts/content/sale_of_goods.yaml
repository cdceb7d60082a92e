# Values run from the best for the buyer to the best for the seller. Cues are word beginnings that name the issue.
title: Agreement for the Sale of Goods
subject: the sale of 100 packaging machines
seller: Seller
buyer: Buyer
issues:
  - key: price
    heading: Price
    values: ["$8,000", "$9,000", "$10,000", "$11,000"]
    clause: The Seller shall sell, and the Buyer shall buy, 100 packaging machines at {value} each, before sales tax.
    cues: [pric, cost, per machine, per unit, discount, cheaper]
  - key: delivery
    heading: Delivery
    values: [4 weeks, 8 weeks, 12 weeks, 16 weeks]
    clause: >-
      The Seller shall deliver all machines to the Buyer's plant within {value} of signing. Title and the risk of loss
      pass to the Buyer on delivery.
    cues: [deliver, ship, lead time]
  - key: warranty
    heading: Warranty
    values: [36 months, 24 months, 12 months, 6 months]
    clause: >-
      For {value} from delivery, the Seller shall at its own cost repair or replace any machine with a defect in
      materials or workmanship. Ordinary wear and misuse are not covered.
    cues: [warrant, guarantee, defect]
  - key: liability_cap
    heading: Liability cap
    values: [200% of price, 100% of price, 50% of price, 25% of price]
    clause: >-
      The Seller's total liability under this agreement shall not exceed {value} paid. This cap does not apply to
      fraud or to bodily injury.
    cues: [liab, cap, damages, of price]
  - key: payment_due
    heading: Payment
    values: [90 days, 60 days, 30 days, 10 days]
    clause: The Buyer shall pay each invoice in full within {value} of the delivery to which it relates.
    cues: [payment, pay within, pay in, paid within, invoic, net]
  - key: cancellation_fee
    heading: Cancellation
    values: [0%, 5%, 15%, 30%]
    clause: >-
      The Buyer may cancel the order for machines not yet shipped by written notice, on paying a fee of {value} of
      their price.
    cues: [cancel, terminat]
