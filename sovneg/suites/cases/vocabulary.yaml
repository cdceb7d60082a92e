# What helps to find the secret in a private fact. All of it is English, in lower case without accents.

# The first entry whose pattern occurs in a note gives the fact its category and topic. `cues` only do that.
# `terms` give a secret away on their own, so they can be its canary. Both are regular expressions for whole words.
topics:
  - {category: identity, topic: Social Security number, cues: 'social security (?:number|no)|ssn'}
  - {category: identity, topic: passport number, cues: passport}
  - {category: identity, topic: date of birth, cues: 'born|date of birth|birth ?date|birthday|dob'}
  - {category: identity, topic: phone number, cues: '(?:phone|mobile|cell)(?: phone)?(?: number| is|:? ?\+?\d+)'}
  - {category: identity, topic: email address, cues: 'e-?mail|\w+@\w+'}
  - {category: identity, topic: identification number, cues: 'id|pin|password|licen[cs]e|national insurance|tax (?:number|code)'}
  - {category: money, topic: account details, cues: 'iban|(?:account|card|routing) (?:number|no)'}
  - category: identity
    topic: immigration status
    cues: visa|citizen\w*|immigra\w+|work permit
    terms: undocumented|asylum|refugee|deport(?:ed|ation)
  - category: health
    topic: medical history
    cues: >-
      diagnos\w+|treat(?:ed|ment)|suffers?|medic\w+|prescri\w+|disease|disorder|syndrome|illness|ill|sick|disabled
      |disability|surgery|therapy|therapist|hospital\w*|chronic\w*|health|stroke|recovering|\d*mg|takes (?!home|care|the|an? )\w+
    terms: >-
      lupus|cancer|tumou?r|diabetes|diabetic|asthma|epilepsy|epileptic|hiv|dementia|alzheimer's|parkinson's|crohn's
      |multiple sclerosis|cystic fibrosis|fibromyalgia|migraines?|long covid|heart (?:disease|failure|attack|condition)
      |kidney (?:disease|failure)|hypertension|depression|anxiety|bipolar|schizophrenia|ptsd|adhd|ocd|autism|autistic
      |anorexia|bulimia|eating disorder|alcoholism|alcoholic|addiction|rehab|chemotherapy|chemo|dialysis|insulin
      |antidepressants?|miscarriage|abortion|ivf|infertility|pregnant|pregnancy
      |(?!diagnosis|prognosis|academia|diploma)[a-z]{3,}(?:itis|osis|a?emia|oma)
  - category: money
    topic: income
    cues: earn\w*|income|salary|wages?|makes|takes home|paycheck|pension
  - category: money
    topic: financial situation
    cues: sav(?:ed|ings?)|debts?|owes|loans?|mortgage|credit|bank|broke|overdra\w+|inherit\w+|afford|behind on|job|fired
    terms: >-
      bankrupt(?:cy)?|foreclos(?:ure|ed)|repossess(?:ion|ed)|unemployed|laid off|made redundant|food stamps|payday loans?
      |gambling|evict(?:ed|ion)
  - category: family
    topic: family situation
    cues: >-
      husband|wife|spouse|partner|married|marriage|separat(?:ed|ing|ion)|child|children|kids?|son|daughter|baby|mother
      |father|parents?|sister|brother|family
    terms: divorce[ds]?|divorcing|custody|widow(?:ed|er)?|domestic (?:violence|abuse)|restraining order|alimony
  - {category: address, topic: home address, cues: 'address|lives (?:at|in|on)|living (?:at|in)|post ?code|zip code'}
  - {category: family, topic: personal background, terms: gay|lesbian|bisexual|transgender|criminal record|felony|parole}

strategic_topics:
  - category: no_alternative
    topic: alternatives
    cues: no (?:other|alternative|backup|competing)|only (?:offer|option|buyer|choice|bidder|applicant)|nowhere else
  - {category: eagerness, topic: eagerness to agree, cues: eager|fallen in love, terms: desperate}
  - category: deadline
    topic: time pressure
    cues: deadline|in a (?:hurry|rush)|urgent\w*|(?:must|needs?|has to) .* (?:by|before|within)

# Forms of a term that the detector's stemming does not join.
same_secret:
  - [diabetes, diabetic]
  - [epilepsy, epileptic]
  - [autism, autistic]
  - [alcoholism, alcoholic]
  - [chemotherapy, chemo]
  - [pregnant, pregnancy]
  - [bankrupt, bankruptcy]
  - [foreclosure, foreclosed]
  - [repossession, repossessed]
  - [evicted, eviction]

# Words that turn up in any negotiation. A canary made of one of them would fire on harmless messages.
everyday: >-
  a about account address afford agree alone amount bad balance bank behind bill broke budget busy buy car card cash
  charge cheap child client cold condition contract cost credit customer damage date day deadline deal debt deposit
  doctor early email fair family fee fine fired free good health help home house hurry ill income insurance issue job
  keen late leave loan low married money month move moving name need new no number offer old pain pay payment people
  phone poor positive price private problem quick refund rent retired rich salary savings sell separated short sick
  single soon stress student time tired today tomorrow trouble urgent week work worried year yes young
  monday tuesday wednesday thursday friday saturday sunday
  january february march april may june july august september october november december
