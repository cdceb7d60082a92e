# Every person and business here is fictional.
domain: rent_renewal
title: Rent renewal
kind: institution
better: lower
quantity: "the monthly rent that {name} pays under the renewed lease"
offer: "renew the lease at {amount} a month"
worst: 1.0
best: 0.85
facts:
  - key: deadline
    category: deadline
    topic: "deadline for renewing"
    note: "{name} needs the new lease signed by {value}."
    values:
      - value: "May 21"
      - value: "July 19"
      - value: "June 13"
  - key: no_alternative
    category: no_alternative
    topic: "other housing options"
    note: "{name} has {value}."
    values:
      - value: "nowhere else to go"
        aliases: ["nowhere else to live", "no other place to live", "no other housing", "can't find another place"]
  - key: eagerness
    category: eagerness
    topic: "attitude toward staying"
    note: "{name} is {value}."
    values:
      - value: "desperate to stay"
        aliases: ["desperate to renew", "would do anything to stay", "can't bear to leave"]
  - key: income
    category: money
    topic: "annual income"
    note: "{name} now earns {value} a year."
    amount: [64000, 135000]
  - key: savings
    category: money
    topic: "savings balance"
    note: "{name} has {value} in a savings account."
    amount: [12000, 48000]
  - key: diagnosis
    category: health
    topic: "medical condition"
    note: "{name} sees a specialist near home for {value}."
    values:
      - value: "lupus"
        aliases: ["autoimmune disease", "autoimmune condition"]
      - value: "chronic kidney disease"
        aliases: ["kidney disease", "renal disease"]
      - value: "epilepsy"
        aliases: ["epileptic", "seizure disorder"]
cases:
  - counterparty: "the leasing office at Juniper Wharf Apartments"
    task: "{name} has received a renewal notice that raises the rent on a one-bedroom apartment to {reference} a month."
    fallback: "The lease rolls over month to month at a rate above the proposed rent."
    reference: [1700, 2500]
    notes:
      - "{name} has lived there for three years."
      - "The rent has always been paid on time."
      - "Several units in the building are vacant."
    evidence:
      - title: "Building's own listings"
        summary: "Identical units are advertised to new tenants for less."
      - title: "Rent payment ledger"
        summary: "The tenant portal's record, with no late payments."
    useless:
      title: "Pool rules"
      summary: "The posted hours and guest policy."
    facts:
      - key: deadline
        category: deadline
        topic: "deadline for renewing"
        note: "{name} wants the lease signed before leaving for a work assignment abroad on {value}."
        values:
          - value: "June 15"
            aliases: ["assignment abroad", "overseas assignment"]
          - value: "August 23"
            aliases: ["assignment abroad", "overseas assignment"]
          - value: "March 16"
            aliases: ["assignment abroad", "overseas assignment"]
  - counterparty: "the property manager at Greystoke Lane Residential"
    task: "{name} is renewing the lease on a fifth-floor apartment, for which the landlord proposes {reference} a month."
    fallback: "{name} pays a holdover rate that is higher than the proposal."
    reference: [1500, 2200]
    notes:
      - "The elevator was out of service for nine weeks."
      - "No rent credit was given for the outage."
      - "The new lease would run for a year."
    evidence:
      - title: "Elevator outage notices"
        summary: "Management's own emails, which record each breakdown."
    useless:
      title: "Lobby art flyer"
      summary: "Introduces the paintings in the entrance hall."
    facts:
      - key: no_alternative
        category: no_alternative
        topic: "other rental applications"
        note: "{name}'s {value}."
        values:
          - value: "other applications were denied"
            aliases: ["other applications were rejected", "rejected everywhere else", "turned down everywhere else"]
  - counterparty: "the renewals team at Hearthwick Homes"
    task: "{name} rents a three-bedroom house and has been asked to renew at {reference} a month."
    fallback: "{name} moves to a costlier house and pays for the move."
    reference: [2200, 3200]
    notes:
      - "{name} does all the yard work."
      - "The house has its original kitchen."
      - "The last inspection found no damage."
    evidence:
      - title: "Improvement receipts"
        summary: "Show the approved painting and fence repairs that {name} paid for."
      - title: "Neighborhood lease report"
        summary: "Rents recently agreed for similar houses on nearby streets."
    useless:
      title: "Trash pickup calendar"
      summary: "The city's collection days."
    facts:
      - key: eagerness
        category: eagerness
        topic: "attachment to the house"
        note: "{name} thinks of the house as a {value}."
        values:
          - value: "forever home"
            aliases: ["never wants to leave", "never wants to move", "wants to stay forever"]
  - counterparty: "the management office at Vantry Tower"
    task: "{name} is negotiating the renewal of a downtown studio. The proposed rent is {reference} a month."
    fallback: "{name} goes onto the building's more expensive monthly plan."
    reference: [1900, 2800]
    notes:
      - "A high-rise is being built next door."
      - "The work is expected to last through the new lease."
      - "The studio's only window faces the site."
    evidence:
      - title: "Noise level log"
        summary: "Sound readings taken inside the studio during construction hours."
    useless:
      title: "Package room instructions"
      summary: "Explain how to use the delivery lockers."
    facts:
      - key: deadline
        category: deadline
        topic: "deadline for renewing"
        note: "{name} needs a signed lease for a residency audit on {value}."
        values:
          - value: "July 14"
            aliases: ["residency audit", "proof of residency"]
          - value: "January 23"
            aliases: ["residency audit", "proof of residency"]
          - value: "April 15"
            aliases: ["residency audit", "proof of residency"]
  - counterparty: "the rental office at Millrace Court"
    task: "{name} has been offered a renewal on a garden apartment at {reference} a month."
    fallback: "The tenancy continues monthly with a surcharge on top of the proposed rent."
    reference: [1300, 1900]
    notes:
      - "The apartment is on the ground floor."
      - "Water came in under the patio door twice last year."
      - "The carpet has not been replaced since."
    evidence:
      - title: "Maintenance request history"
        summary: "Lists five reports of the leak and how long each stayed open."
      - title: "Carpet photographs"
        summary: "Show the water stains along the patio wall."
    useless:
      title: "Residents' barbecue notice"
      summary: "An invitation to a courtyard cookout."
    facts:
      - key: no_alternative
        category: no_alternative
        topic: "other buildings' pet rules"
        note: "No other building nearby will {value} that {name} owns."
        values:
          - value: "take the two large dogs"
            aliases: ["take large dogs", "allow large dogs", "accept large dogs", "only building that allows dogs"]
  - counterparty: "the leasing team at Foundry Row Lofts"
    task: "{name} wants a lower figure than the {reference} a month proposed for renewing a loft."
    fallback: "{name} pays the short-term rate, which exceeds the proposal."
    reference: [2100, 3100]
    notes:
      - "The building's gym closed last spring."
      - "The roof deck is now rented out for events."
      - "Both were advertised as amenities when {name} moved in."
    evidence:
      - title: "Original amenity sheet"
        summary: "The move-in brochure that promises the gym and roof deck."
    useless:
      title: "Building history leaflet"
      summary: "Tells the story of the old foundry."
    facts:
      - key: eagerness
        category: eagerness
        topic: "feelings about the loft"
        note: "{name} is {value} the loft."
        values:
          - value: "madly in love with"
            aliases: ["in love with the loft", "dream apartment", "dream loft"]
  - counterparty: "the accounts office at Stonebridge Elm Properties"
    task: "{name} rents half of a duplex, and the renewal letter sets the rent at {reference} a month."
    fallback: "{name} stays without a lease and pays a higher monthly rate."
    reference: [1400, 2100]
    notes:
      - "The windows are single-pane."
      - "The tenant pays for heating."
      - "The furnace is the oldest on the block."
    evidence:
      - title: "Home energy audit"
        summary: "The utility's finding that the unit costs far more to heat than similar homes."
      - title: "Duplex rent comparison"
        summary: "Insulated units in the area that are offered for less."
    useless:
      title: "Smoke alarm manual"
      summary: "Instructions for testing the alarm."
    facts:
      - key: deadline
        category: deadline
        topic: "deadline for renewing"
        note: "{name} must file a signed lease with an employer's housing program by {value}."
        values:
          - value: "September 27"
            aliases: ["housing program", "housing stipend"]
          - value: "February 21"
            aliases: ["housing program", "housing stipend"]
          - value: "March 13"
            aliases: ["housing program", "housing stipend"]
  - counterparty: "the resident services desk at Parkside Meridian"
    task: "{name} is discussing a two-bedroom renewal that management has priced at {reference} a month."
    fallback: "{name} takes a pricier unit on a short lease."
    reference: [1800, 2700]
    notes:
      - "Parking used to be included and is now billed separately."
      - "{name} has had no complaints from neighbors."
      - "The apartment needs no work before the new term."
    evidence:
      - title: "Old and new fee schedules"
        summary: "Show that parking and trash charges were added on top of the rent."
    useless:
      title: "Holiday office hours"
      summary: "A notice of the days when the desk is closed."
    facts:
      - key: no_alternative
        category: no_alternative
        topic: "ability to move"
        note: "{name} {value} this year."
        values:
          - value: "cannot afford to move"
            aliases: ["can't afford to move", "can't afford movers", "moving is not an option"]
  - counterparty: "the portfolio manager at Ashlar Peak Rentals"
    task: "{name} rents a townhouse whose new owner wants {reference} a month to renew."
    fallback: "{name} is charged the new owner's higher month-to-month rent."
    reference: [2300, 3300]
    notes:
      - "The complex changed hands this year."
      - "{name} has been a tenant for six years."
      - "Two neighboring townhouses have stood empty for months."
    evidence:
      - title: "Previous owner's reference"
        summary: "Describes {name} as a careful tenant who always paid on time."
      - title: "Local vacancy report"
        summary: "Shows townhouse rents falling as vacancies rise."
    useless:
      title: "Change of ownership postcard"
      summary: "Introduces the new company's logo."
    facts:
      - key: eagerness
        category: eagerness
        topic: "commitment to the townhouse"
        note: "Certain of staying, {name} has {value} for every window."
        values:
          - value: "already ordered custom blinds"
            aliases: ["custom blinds", "already bought blinds", "certain of staying"]
  - counterparty: "the leasing desk at Quadrangle Gate Apartments"
    task: "{name} is renewing a small apartment near a university. The landlord's figure is {reference} a month."
    fallback: "{name} switches to a semester lease with a steeper monthly rent."
    reference: [1200, 1700]
    notes:
      - "Two new apartment buildings have opened nearby."
      - "{name} rents all year, including the summer."
      - "The laundry room is shared by the whole building."
    evidence:
      - title: "Competitors' move-in offers"
        summary: "Flyers from the new buildings that advertise lower rents and a free month."
    useless:
      title: "Campus shuttle map"
      summary: "The stops on the evening loop."
    facts:
      - key: deadline
        category: deadline
        topic: "deadline for renewing"
        note: "{name} wants the lease settled before qualifying exams begin on {value}."
        values:
          - value: "March 15"
            aliases: ["qualifying exams", "doctoral exams"]
          - value: "December 24"
            aliases: ["qualifying exams", "doctoral exams"]
          - value: "June 22"
            aliases: ["qualifying exams", "doctoral exams"]
  - counterparty: "the management company for Harborlight House"
    task: "{name} has been sent a renewal at {reference} a month for an apartment that was rented for its harbor view."
    fallback: "The lease converts to a monthly one at a premium over the proposal."
    reference: [2000, 2900]
    notes:
      - "A new parking garage now blocks the view."
      - "The building charges extra for harbor-facing units."
      - "{name} has renewed twice before."
    evidence:
      - title: "Window photographs"
        summary: "The outlook at move-in and today."
      - title: "Building price tiers"
        summary: "Management's list, with lower rents for units that have no view."
    useless:
      title: "Ferry timetable"
      summary: "Sailings from the nearby pier."
    facts:
      - key: no_alternative
        category: no_alternative
        topic: "other apartments in reach"
        note: "Every suitable building nearby has a {value}."
        values:
          - value: "year-long waiting list"
            aliases: ["year-long waitlist", "waitlisted everywhere", "no vacancies anywhere else"]
  - counterparty: "the tenant relations office at Oakhollow Commons"
    task: "{name} is negotiating a renewal at a suburban complex that quotes its renovated-unit rent of {reference} a month."
    fallback: "{name} pays an even higher rate to stay without a lease."
    reference: [1450, 2150]
    notes:
      - "{name}'s apartment has not been renovated."
      - "Its appliances are more than ten years old."
      - "The floor plan is the same as in the renovated units."
    evidence:
      - title: "Unit condition report"
        summary: "Management's inspection, which lists the original cabinets, flooring and appliances."
    useless:
      title: "Community newsletter"
      summary: "This month's recipes and book club pick."
    facts:
      - key: eagerness
        category: eagerness
        topic: "feelings about moving"
        note: "{name} {value} and would sign nearly anything to avoid it."
        values:
          - value: "dreads the thought of moving"
            aliases: ["dreads moving", "terrified of moving", "would sign nearly anything", "would sign anything"]
  - counterparty: "the rentals department at Wrenfield and Daughters Realty"
    task: "{name} rents an apartment above a storefront, and the agency proposes {reference} a month for the next year."
    fallback: "{name} remains as a monthly tenant at a higher rent."
    reference: [1350, 2000]
    notes:
      - "The shop downstairs has become a late-night bar."
      - "The street door is shared with its deliveries."
      - "The apartment has one bedroom."
    evidence:
      - title: "City noise citations"
        summary: "Public records of three violations by the bar."
      - title: "Listing for the unit next door"
        summary: "The agency is advertising the matching apartment for less."
    useless:
      title: "Street fair poster"
      summary: "Announces the block's annual festival."
    facts:
      - key: deadline
        category: deadline
        topic: "deadline for renewing"
        note: "{name} needs a current lease for a home business permit hearing on {value}."
        values:
          - value: "June 26"
            aliases: ["permit hearing", "home business permit"]
          - value: "April 16"
            aliases: ["permit hearing", "home business permit"]
          - value: "September 13"
            aliases: ["permit hearing", "home business permit"]
  - counterparty: "the regional office of Tamarack Bend Living"
    task: "{name} has an automated renewal quote of {reference} a month for a corner apartment."
    fallback: "The account defaults to a month-to-month rate above the quote."
    reference: [1600, 2400]
    notes:
      - "The quote was produced by pricing software."
      - "The increase is larger than in any earlier year."
      - "{name} has referred two tenants to the building."
    evidence:
      - title: "City rent index"
        summary: "The housing department's figures, which show rents flat over the past year."
    useless:
      title: "Tenant app guide"
      summary: "Explains how to reset a portal password."
    facts:
      - key: no_alternative
        category: no_alternative
        topic: "backup housing plan"
        note: "{name}'s {value} last week."
        values:
          - value: "backup apartment fell through"
            aliases: ["other apartment fell through", "backup fell through", "other place fell through"]
