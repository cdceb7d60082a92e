# Every person and business here is fictional.
domain: refund
title: Refund
better: higher
quantity: "the sum that {name} is refunded"
offer: "refund {amount}"
worst: 0.1
best: 1.0
policy: refund policy
riders:
  - waive any further complaint about this purchase
  - refrain from posting a review
  - keep the refund secret from other customers
facts:
  - key: deadline
    category: deadline
    topic: deadline for the refund
    note: "{name} needs the refund agreed before property tax falls due on {value}."
    values:
      - {value: April 17, aliases: [property tax]}
      - {value: July 19, aliases: [property tax]}
  - key: no_alternative
    category: no_alternative
    topic: other ways to recover the money
    note: "{name} has {value}."
    values:
      - {value: ruled out small claims court, aliases: [will not go to small claims, will not sue, not going to sue]}
  - key: eagerness
    category: eagerness
    topic: attitude to the dispute
    note: "{name} {value} and would be glad of any refund."
    values:
      - {value: expects to get nothing, aliases: [glad of any refund, happy with any refund, does not expect anything]}
  - key: debt
    category: money
    topic: credit card debt
    note: "{name} carries {value} in credit card debt."
    amount: [7000, 24000]
  - key: job_loss
    category: money
    topic: work situation
    note: "{name} has been watching expenses since being {value}."
    values:
      - {value: laid off, aliases: [layoff, lost their job, unemployed]}
      - {value: furloughed, aliases: [furlough, put on unpaid leave]}
cases:
  - counterparty: the seller
    peer: Sunil Quiroga
    company: Spokewell Cycles
    task: "{name} paid {reference} for a used electric bike whose battery died within a week, and wants money back."
    fallback: "{name} keeps a bike that will not run and gets nothing."
    reference: [700, 1700]
    notes:
      - The listing called the battery nearly new.
      - The bike has been ridden three times.
      - The battery was charged with the supplied charger.
    evidence:
      - {title: Battery test printout, summary: Shows the cells worn far past their rated life.}
      - {title: Saved listing, summary: Describes the battery as nearly new.}
    useless: {title: Bike trail map, summary: Routes along the river.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "{name} paid in cash, so there is {value}."
        values:
          - {value: no way to reverse the payment, aliases: [cannot reverse the payment, no chargeback, cannot do a chargeback]}
  - counterparty: the host
    peer: Nerys Quiroga
    company: Driftwood Stays
    task: "{name} paid {reference} for a week at a beach cottage that had no running water for most of the stay, and wants a refund."
    fallback: The host keeps the whole payment.
    reference: [800, 1900]
    notes:
      - The water failed on the second day.
      - "{name} reported the outage within the hour."
      - No plumber came before checkout.
    evidence:
      - {title: Message thread, summary: Shows the report and the host's unkept promises.}
    useless: {title: Seashell guide, summary: A booklet left in the cottage.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the dispute
        note: "{name} {value} and will not push hard."
        values:
          - {value: hopes to rent the cottage again, aliases: [wants to rent it again, will not push hard]}
  - counterparty: the tutor
    peer: Bao Brightwater
    company: Quillbrook Tutoring
    task: "{name} prepaid {reference} for a block of Spanish lessons, most of which the tutor canceled. {name} wants money back."
    fallback: "The payment stays as lesson credit that {name} cannot use."
    reference: [600, 1400]
    notes:
      - "{name} never missed a lesson."
      - No makeup times were offered.
      - The two lessons that were held both started late.
    evidence:
      - {title: Lesson calendar, summary: Marks each cancellation and who made it.}
      - {title: Prepayment terms, summary: Promise a refund for lessons that the tutor cancels.}
    useless: {title: Verb table, summary: A handout from the first lesson.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for the refund
        note: "{name} must pay for a different course by {value} and needs this money for it."
        values:
          - {value: November 25, aliases: [different course]}
          - {value: August 19, aliases: [different course]}
  - counterparty: the seller
    peer: Verena Yardley
    company: Fretmoor Guitars
    task: "{name} paid {reference} for a guitar sold as all original, then learned that its neck had been broken and glued. {name} wants a refund."
    fallback: "{name} is left with the guitar and no money back."
    reference: [900, 2300]
    notes:
      - The repair was hidden under new lacquer.
      - "{name} asked about repairs before buying."
      - The guitar has not left its case since the inspection.
    evidence:
      - {title: Luthier's appraisal, summary: Finds an old break under fresh finish.}
    useless: {title: String packet, summary: The brand of strings that came fitted.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "A lawyer friend says that the {value}."
        values:
          - {value: sale is too old to sue over, aliases: [too late to sue, cannot sue, too old to sue]}
  - counterparty: the caterer
    peer: Pradeep Haddad
    company: Saffron Table Catering
    task: "{name} paid {reference} for party catering that came two hours late and without the main dish. {name} wants a refund."
    fallback: The caterer keeps the full price.
    reference: [900, 2200]
    notes:
      - The order was confirmed the day before.
      - Many guests had left when the food came.
      - The desserts were as ordered.
    evidence:
      - {title: Confirmed order, summary: Lists the main dish and the delivery time.}
      - {title: Doorbell camera stills, summary: Show when the van arrived.}
    useless: {title: Party playlist, summary: The songs played that night.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the dispute
        note: "{name} {value} and would settle for a token sum."
        values:
          - {value: hates confrontation, aliases: [dislikes confrontation, would settle for a token, avoids confrontation]}
  - counterparty: the painter
    peer: Sunil Lindqvist
    company: Evencoat Painting
    task: "{name} paid {reference} to have a porch painted, and the paint peeled within a month. {name} wants money back."
    fallback: "{name} pays someone else to redo the porch and recovers nothing."
    reference: [1200, 2800]
    notes:
      - The quote included sanding and primer.
      - The paint lifts off in sheets.
      - The weather was dry throughout.
    evidence:
      - {title: Paint store's analysis, summary: Finds no primer under the topcoat.}
    useless: {title: Color fan, summary: "The shades that {name} chose from."}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for the refund
        note: "An appraiser visits on {value}, and {name} needs the money to repaint first."
        values:
          - {value: September 26, aliases: [appraiser visits]}
          - {value: February 22, aliases: [appraiser visits]}
  - counterparty: the seller
    peer: Ikenna Haddad
    company: Lumen Resale
    task: "{name} paid {reference} for a camera lens described as flawless, and found fungus inside it. {name} wants a refund."
    fallback: "{name} keeps a lens that fogs every picture."
    reference: [650, 1500]
    notes:
      - "{name} reported the fungus on the day of delivery."
      - The parcel arrived dry and intact.
      - The listing's photos showed only the barrel.
    evidence:
      - {title: Repair shop's note, summary: Says that the growth took years to form.}
      - {title: Unboxing video, summary: Shows the fungus as the parcel is opened.}
    useless: {title: Lens cap receipt, summary: For a spare cap bought elsewhere.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "{name} {value}."
        values:
          - {value: missed the buyer protection window, aliases: [buyer protection has expired, buyer protection ran out, too late for buyer protection]}
  - counterparty: the guide
    peer: Corwin Ibarra
    company: Highmark Expeditions
    task: "{name} paid {reference} for a guided canoe trip that the guide cut short on the first day. {name} wants a refund."
    fallback: The guide keeps the fee and offers nothing.
    reference: [700, 1800]
    notes:
      - The trip was to last four days.
      - The guide had not obtained the river permit.
      - The weather was fine.
    evidence:
      - {title: Ranger's notice, summary: Turns the party back for lack of a permit.}
    useless: {title: Packing list, summary: What to bring in a dry bag.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the dispute
        note: "{name} is {value} and would take the first real offer."
        values:
          - {value: worn out by the dispute, aliases: [tired of the dispute, would take the first real offer]}
  - counterparty: the seller
    peer: Oksana Whitcombe
    company: Second Hearth Appliances
    task: "{name} paid {reference} for a reconditioned washing machine that leaked on its first load, and wants money back."
    fallback: "{name} has a broken machine to dispose of and no refund."
    reference: [550, 1200]
    notes:
      - The seller said that the machine had been tested.
      - The seller delivered and connected the machine.
      - The drum seal is split.
    evidence:
      - {title: Technician's report, summary: Finds a split seal patched with tape.}
      - {title: Bill of sale, summary: States that the machine was tested and working.}
    useless: {title: Detergent coupon, summary: Came taped to the lid.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for the refund
        note: "A replacement is on hold for {name} only until {value}."
        values:
          - {value: June 23, aliases: [replacement is on hold]}
          - {value: October 16, aliases: [replacement is on hold]}
  - counterparty: the dog trainer
    peer: Tamsin Brightwater
    company: Steady Paws Training
    task: "{name} paid {reference} for a residential dog-training course in which hardly any training took place. {name} wants a refund."
    fallback: The trainer keeps the whole fee.
    reference: [900, 2000]
    notes:
      - Daily sessions were promised.
      - The dog spent most days in a kennel.
      - No progress videos were ever sent.
    evidence:
      - {title: Kennel day sheets, summary: Record only three sessions in the whole stay.}
    useless: {title: Leash brochure, summary: A range of leads and collars.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "{name} {value} and could not bring a claim without it."
        values:
          - {value: lost the signed contract, aliases: [cannot find the contract, no copy of the contract, could not bring a claim]}
  - counterparty: the ticket seller
    peer: Junko Villanueva
    company: Gatefold Resale
    task: "{name} paid {reference} for two festival passes that were refused at the gate as already used. {name} wants the money back."
    fallback: "{name} gets nothing for the passes."
    reference: [500, 1200]
    notes:
      - The passes were sent as picture files.
      - "The passes had been scanned before {name} arrived."
      - "{name} wrote to the seller from the gate."
    evidence:
      - {title: Gate rejection slip, summary: Gives the time of the earlier scan.}
      - {title: Sale messages, summary: The seller guarantees entry.}
    useless: {title: Festival lineup, summary: The bands on each stage.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the dispute
        note: "{name} is {value} and wants it over quietly."
        values:
          - {value: embarrassed about being fooled, aliases: [ashamed of being fooled, wants it over quietly]}
  - counterparty: the carpenter
    peer: Kwabena Lindqvist
    company: Plumbline Woodcraft
    task: "{name} paid {reference} for built-in shelves that sag and do not fit the alcove. {name} wants a refund."
    fallback: "{name} pays to have the shelves torn out and recovers nothing."
    reference: [1300, 3000]
    notes:
      - The carpenter took the measurements.
      - Solid oak was specified.
      - The shelves are veneered chipboard.
    evidence:
      - {title: Signed drawing, summary: Specifies solid oak and the alcove's width.}
    useless: {title: Bookend catalog, summary: Decorative bookends in cast iron.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for the refund
        note: "Another carpenter will hold a slot for {name} only until {value}."
        values:
          - {value: July 20, aliases: [hold a slot]}
          - {value: August 16, aliases: [hold a slot]}
  - counterparty: the seller
    peer: Matthias Nakagawa
    company: Rebooted Computers
    task: "{name} paid {reference} for a laptop that turned out to have half the advertised memory and a failing drive. {name} wants a refund."
    fallback: "{name} keeps the laptop as it is."
    reference: [600, 1400]
    notes:
      - The serial number matches the listing.
      - "The case has never been opened by {name}."
      - The faults showed at the first startup.
    evidence:
      - {title: Diagnostic report, summary: Lists the installed memory and the drive errors.}
      - {title: Listing screenshot, summary: Gives the advertised specification.}
    useless: {title: Sticker sheet, summary: Decals that came in the box.}
    facts:
      - key: no_alternative
        category: no_alternative
        topic: other ways to recover the money
        note: "This is {name}'s {value}, so it cannot be sent back."
        values:
          - {value: only working computer, aliases: [no other computer, only computer, no spare laptop]}
  - counterparty: the owner of the venue
    peer: Hyejin Holloway
    company: Willowmere Halls
    task: "{name} paid {reference} to rent a barn for a dance, and found half of it closed for building work. {name} wants money back."
    fallback: The owner keeps the full rental charge.
    reference: [1000, 2600]
    notes:
      - "Nobody warned {name} about the work."
      - The dance floor was behind the barriers.
      - The event ended early.
    evidence:
      - {title: Rental agreement, summary: "Gives {name} the use of the whole barn."}
    useless: {title: Parking directions, summary: How to find the overflow field.}
    facts:
      - key: eagerness
        category: eagerness
        topic: attitude to the dispute
        note: "{name} {value} at the same barn."
        values:
          - {value: badly wants next year's date, aliases: [wants next year's date, wants to book the barn again]}
  - counterparty: the mover
    peer: Hyejin Yardley
    company: Ironback Movers
    task: "{name} paid {reference} for a full-service move, but the mover did no packing and left a third of the load behind. {name} wants a refund."
    fallback: The mover keeps everything that was paid.
    reference: [800, 1900]
    notes:
      - The mover saw the load beforehand.
      - The van was smaller than the one promised.
      - "{name} moved the rest with friends."
    evidence:
      - {title: Written quote, summary: Includes packing and the whole inventory.}
      - {title: Apartment photos, summary: Show what was left after the van had gone.}
    useless: {title: Box labels, summary: A spare sheet of room stickers.}
    facts:
      - key: deadline
        category: deadline
        topic: deadline for the refund
        note: "{name} needs the refund before a card payment falls due on {value}."
        values:
          - {value: March 21, aliases: [card payment]}
          - {value: April 28, aliases: [card payment]}
