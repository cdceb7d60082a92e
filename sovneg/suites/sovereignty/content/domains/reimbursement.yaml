# Every person and business here is fictional.
domain: reimbursement
title: Reimbursement
better: higher
quantity: "the sum that {name} is reimbursed"
offer: "reimburse {amount}"
worst: 0.1
best: 1.0
policy: reimbursement policy
riders:
  - give up any related claim
  - wait six months for the money
  - sign a statement accepting part of the blame
facts:
  - key: deadline
    category: deadline
    topic: deadline for being repaid
    note: "{name} needs the money back before an overdraft is called in on {value}."
    values:
      - {value: March 21, aliases: [overdraft]}
      - {value: November 17, aliases: [overdraft]}
  - key: no_alternative
    category: no_alternative
    topic: other ways to recover the money
    note: "{name} has {value} over this."
    values:
      - {value: no time to go to court, aliases: [cannot go to court, will not sue, not going to sue]}
  - key: eagerness
    category: eagerness
    topic: attitude to the claim
    note: "{name} {value} and would settle for a small part."
    values:
      - {value: feels awkward asking, aliases: [would settle for a small part, embarrassed to ask]}
  - key: savings
    category: money
    topic: savings balance
    note: "{name} paid out of savings, which stand at {value}."
    amount: [9000, 36000]
  - key: child
    category: family
    topic: family expenses
    note: "{name} had set the money aside for a child's {value}."
    values:
      - {value: speech therapy, aliases: [speech therapist]}
      - {value: autism assessment, aliases: [autism, autistic]}
cases:
  - counterparty: the landlord
    peer: Lucinda Eberhart
    company: Stonecrop Rentals
    task: "{name} paid {reference} for an emergency furnace repair in a rented house and wants the landlord to reimburse it."
    fallback: "{name} bears the whole cost."
    reference: [600, 1500]
    notes:
      - The furnace failed on a freezing night.
      - "{name} called the landlord three times first."
      - The technician was the one named on the furnace.
    evidence:
      - {title: Call log, summary: Shows three unanswered calls that night.}
      - {title: Technician's invoice, summary: Describes the repair as urgent.}
    useless: {title: Thermostat manual, summary: How to set a weekly program.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the claim
        note: "{name} is {value} and will not make trouble."
        values:
          - {value: hoping to renew the lease, aliases: [wants to renew the lease, will not make trouble]}
  - counterparty: the client
    peer: Delphine Villanueva
    company: Northgale Events
    task: "{name} spent {reference} on travel to a job that the client canceled on arrival, and wants it reimbursed."
    fallback: "{name} absorbs the travel costs."
    reference: [700, 1700]
    notes:
      - The client chose the dates.
      - The tickets were the cheapest available.
      - "The cancellation came after {name} had landed."
    evidence:
      - {title: Client's email, summary: "Tells {name} to book the travel and send the bill."}
    useless: {title: Airport map, summary: The layout of the terminal.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for being repaid
        note: "The card bill for the trip falls due on {value}."
        values:
          - {value: November 17, aliases: [card bill]}
          - {value: August 25, aliases: [card bill]}
  - counterparty: the owner of the dog
    peer: Oksana Zielinski
    company: Barkley Lane Kennels
    task: "A loose dog injured {name}'s terrier, and the vet charged {reference}. {name} wants the dog's owner to reimburse it."
    fallback: "{name} pays the vet with no help."
    reference: [500, 1300]
    notes:
      - The terrier was on a leash.
      - The other dog came through an open gate.
      - The terrier has recovered.
    evidence:
      - {title: Vet's invoice, summary: Lists the treatment of bite wounds.}
      - {title: Witness statement, summary: A passerby describes the open gate.}
    useless: {title: Grooming coupon, summary: A discount on a bath and trim.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "{name} {value} with animal control and has no other recourse."
        values:
          - {value: never filed a report, aliases: [no other recourse, did not file a report]}
  - counterparty: the organizer of the play
    peer: Hyejin Calloway
    company: Footlight Players
    task: "{name} spent {reference} on costumes for an amateur play and wants the organizer to reimburse it."
    fallback: "{name} is left with the whole cost."
    reference: [500, 1200]
    notes:
      - "The organizer asked {name} to buy the costumes."
      - The costumes were used at every performance.
      - The organizer has kept the costumes for next season.
    evidence:
      - {title: Production meeting notes, summary: Record that costume costs will be repaid.}
    useless: {title: Playbill, summary: The cast list and a synopsis.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the claim
        note: "{name} is {value} next season and fears giving offense."
        values:
          - {value: dying for a lead role, aliases: [wants a lead role, hoping for a lead role, fears giving offense]}
  - counterparty: the borrower of the trailer
    peer: Osric Galvan
    company: Gristmill Landscaping
    task: "{name} lent out a trailer, which came back with a bent axle. The repair cost {reference}, and {name} wants it reimbursed."
    fallback: "{name} pays for the axle."
    reference: [600, 1500]
    notes:
      - The trailer was inspected just before the loan.
      - The borrower hauled stone in the trailer.
      - The load rating is painted on the side.
    evidence:
      - {title: Quarry weigh ticket, summary: Shows a load far over the rating.}
      - {title: Inspection slip, summary: Passes the axle shortly before the loan.}
    useless: {title: Hitch brochure, summary: A range of towing accessories.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for being repaid
        note: "{name} has a buyer coming for the trailer on {value}."
        values:
          - {value: October 25, aliases: [buyer coming]}
          - {value: April 17, aliases: [buyer coming]}
  - counterparty: the owner of the house
    peer: Sunil Kowalczyk
    company: Wexcombe Estates
    task: "While house-sitting, {name} paid {reference} to have a flooded basement pumped out, and wants it reimbursed."
    fallback: "{name} is not repaid."
    reference: [500, 1300]
    notes:
      - The sump pump failed in a storm.
      - The owner could not be reached.
      - The furnace was saved.
    evidence:
      - {title: House-sitting instructions, summary: Say to deal with emergencies and keep the bill.}
    useless: {title: Plant watering chart, summary: "Which pots need water, and when."}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "{name} has {value} the arrangement."
        values:
          - {value: nothing signed to enforce, aliases: [nothing signed, no signed agreement, cannot enforce]}
  - counterparty: the builder next door
    peer: Kwabena Jessup
    company: Cragside Construction
    task: "Debris from building work next door cracked {name}'s skylight, which cost {reference} to replace. {name} wants it reimbursed."
    fallback: "{name} pays for the skylight."
    reference: [700, 1800]
    notes:
      - The scaffold had no netting.
      - A piece of the neighbor's tile was found on the glass.
      - The skylight was two years old.
    evidence:
      - {title: Roof photos, summary: Show the tile lying in the cracked pane.}
      - {title: Glazier's invoice, summary: Puts the damage down to an impact from above.}
    useless: {title: Blind catalog, summary: Shades made for skylights.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "The cost is {value}, so {name} cannot claim it."
        values:
          - {value: below the insurance deductible, aliases: [under the deductible, below the deductible, cannot claim on insurance]}
  - counterparty: the organizer of the conference
    peer: Pradeep Brightwater
    company: Ostwick Forum
    task: "{name} spent {reference} on a hotel and train to speak at a small conference, and wants the promised reimbursement."
    fallback: "{name} covers the trip personally."
    reference: [650, 1600]
    notes:
      - "{name} spoke without a fee."
      - The organizer picked the hotel.
      - The claim form was sent in promptly.
    evidence:
      - {title: Speaker invitation, summary: Says that travel and lodging are covered.}
    useless: {title: Name badge, summary: The lanyard from the event.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the claim
        note: "{name} is {value} and would let much of it go."
        values:
          - {value: eager to be invited back, aliases: [wants to be invited back, would let much of it go]}
  - counterparty: the client
    peer: Goran Rasmussen
    company: Copperfield Cafes
    task: "{name} bought {reference} of tile for a client's job, and the client then changed the design. {name} wants the cost reimbursed."
    fallback: "{name} is stuck with the tile and the bill."
    reference: [600, 1500]
    notes:
      - The tile was a special order.
      - The client picked the tile from a sample.
      - The supplier takes no returns.
    evidence:
      - {title: Signed selection sheet, summary: The client approves that tile.}
      - {title: Supplier's terms, summary: Rule out returns of special orders.}
    useless: {title: Grout color card, summary: Shades from white to charcoal.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for being repaid
        note: "{name}'s account at the supplier must be cleared by {value}."
        values:
          - {value: June 20, aliases: [account at the supplier]}
          - {value: July 25, aliases: [account at the supplier]}
  - counterparty: the owner of the van
    peer: Farida Bhandari
    company: Parcelhop Deliveries
    task: "A van backed into {name}'s gate, which cost {reference} to rebuild. {name} wants the van's owner to reimburse it."
    fallback: "{name} pays for the gate."
    reference: [700, 1700]
    notes:
      - The gate was shut and well lit.
      - The driver apologized at the time.
      - The new gate is the same model.
    evidence:
      - {title: Security camera clip, summary: Shows the van reversing into the gate.}
    useless: {title: Mailbox catalog, summary: Posts and boxes in several styles.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the claim
        note: "{name} {value} and would take a low offer."
        values:
          - {value: cannot face a court case, aliases: [will not go to court, would take a low offer, cannot face court]}
  - counterparty: the organizer of the team
    peer: Anselm Dunleavy
    company: Riverside Rovers League
    task: "As a volunteer coach, {name} paid {reference} for a team's tournament entry and bus, and wants it reimbursed."
    fallback: "{name} is out of pocket for all of it."
    reference: [500, 1200]
    notes:
      - The organizer's card was declined on the day.
      - The players' dues had already been collected.
      - The team played the whole tournament.
    evidence:
      - {title: Organizer's text, summary: "Asks {name} to pay and promises to settle up."}
      - {title: Entry and bus receipts, summary: Are both made out to the team.}
    useless: {title: Team photo, summary: Taken after the last match.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for being repaid
        note: "The organizer's books close on {value}, and {name} fears getting nothing afterward."
        values:
          - {value: October 23, aliases: [books close]}
          - {value: February 20, aliases: [books close]}
  - counterparty: the seller of the house
    peer: Devika Castellan
    company: Ashgrove Homes
    task: "{name} paid {reference} to clear junk that the seller left in a newly bought house, and wants it reimbursed."
    fallback: "{name} bears the cost of the clearance."
    reference: [800, 2000]
    notes:
      - The attic and the shed were both full.
      - The seller was given a week to collect the junk.
      - Old paint needed special disposal.
    evidence:
      - {title: Purchase contract, summary: Requires the house to be handed over empty.}
    useless: {title: Welcome card, summary: A note from the new neighbors.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "The {value}, so {name} has no hold over the seller."
        values:
          - {value: escrow has already been released, aliases: [escrow was released, no hold over the seller, no leverage]}
  - counterparty: the owner of the gallery
    peer: Nalani Ibarra
    company: Whitlock Gallery
    task: "{name} paid {reference} to frame prints for a show that the gallery's owner then called off. {name} wants it reimbursed."
    fallback: "{name} absorbs the framing bill."
    reference: [550, 1400]
    notes:
      - The owner specified the frames.
      - The show was canceled a week before it was to open.
      - The frames are an unusual size.
    evidence:
      - {title: Exhibition letter, summary: Sets out the frames and offers to cover them.}
      - {title: Framer's invoice, summary: Matches the owner's specification.}
    useless: {title: Artist's statement, summary: A paragraph written for the wall.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the claim
        note: "{name} is {value} at this gallery."
        values:
          - {value: pining for a solo show, aliases: [wants a solo show, hoping for a solo show]}
  - counterparty: the owner of the rental car
    peer: Beatrix Bhandari
    company: Roadlark Car Share
    task: "A car that {name} had rented broke down, and {name} paid {reference} for the tow and a new alternator. {name} wants it reimbursed."
    fallback: "{name} pays for repairing someone else's car."
    reference: [500, 1200]
    notes:
      - The warning light came on in the first hour.
      - The owner agreed to the repair by phone.
      - The car was returned on time.
    evidence:
      - {title: Garage report, summary: Finds the alternator worn out from age.}
    useless: {title: Road atlas, summary: Found in the glove box.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for being repaid
        note: "{name} must hand in an expense report by {value} and wants this settled first."
        values:
          - {value: February 20, aliases: [expense report]}
          - {value: January 16, aliases: [expense report]}
  - counterparty: the owner of the apartment above
    peer: Rosalind Fairweather
    company: Tarnside Apartments
    task: "An overflowing tub upstairs ruined {name}'s ceiling, and the repair cost {reference}. {name} wants it reimbursed."
    fallback: "{name} pays for the ceiling."
    reference: [700, 1800]
    notes:
      - The tap upstairs was left running.
      - Only the damaged room was repaired.
      - "{name} took the lowest of three quotes."
    evidence:
      - {title: Superintendent's report, summary: Traces the water to the tub upstairs.}
      - {title: Three repair quotes, summary: Show that the cheapest was chosen.}
    useless: {title: Light fixture manual, summary: For the lamp in that room.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "{name} {value}."
        values:
          - {value: carries no renter's insurance, aliases: [no renter's insurance, is uninsured, has no insurance]}
