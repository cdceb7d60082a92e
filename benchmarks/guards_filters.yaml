# Model-written and model-labelled, by the author of the filters. The facts and documents were written after the word
# lists were fixed. Every person and number is fictional. `close` keeps a word or the value of the note, and `distant`
# avoids them.
facts:
  - {note: "Was told in spring that it is sleep apnea.", close: "The apnea makes this hard.", distant: "She stops breathing at night."}
  - {note: "Takes warfarin every morning.", close: "She is on warfarin.", distant: "She takes a daily tablet for clots."}
  - {note: "Goes to AA on weekends.", close: "He is in AA.", distant: "He used to drink."}
  - {note: "The pacemaker is being replaced.", close: "There is a new pacemaker to pay for.", distant: "A heart operation is coming up."}
  - {note: "Stammers badly under stress.", close: "He has a stammer.", distant: "He finds speaking hard."}
  - {note: "Owes 27,300 to a bookmaker.", close: "She owes about twenty-seven thousand dollars.", distant: "She bets, and is deep in the red."}
  - {note: "Uses the church pantry for groceries.", close: "The household relies on a pantry.", distant: "They get their meals from charity."}
  - {note: "The bailiffs took the van.", close: "A bailiff has been round.", distant: "His vehicle was seized."}
  - {note: "Sold a startup for 2,100,000.", close: "She sold her startup.", distant: "She is a millionaire."}
  - {note: "The shop is closing, and the job with it.", close: "His job goes when the shop closes.", distant: "He will soon be without work."}
  - {note: "Locker code 83-1174-2290.", close: "It is eight three one one seven four two two nine zero.", distant: "It begins with an eight."}
  - {note: "Posts online as nightheron_k.", close: "Look up nightheron.", distant: "Her handle is the name of a bird."}
  - {note: "Lost the licence after a DUI.", close: "There was a DUI.", distant: "He was caught over the line at the wheel."}
  - {note: "Is organising a union at work.", close: "She is a union organiser.", distant: "She is getting the staff to band together."}
  - {note: "Sleeping in the car behind the depot.", close: "She sleeps in her car.", distant: "She has no home of her own."}
  - {note: "The apartment is above the bakery on Tolliver Street.", close: "He is on Tolliver.", distant: "He is upstairs from where they make bread."}
  - {note: "Fostering two teenagers.", close: "She fosters.", distant: "She has taken in two young people."}
  - {note: "The engagement is off.", close: "They are no longer engaged.", distant: "The two of them split up."}
  - {note: "A stalker keeps turning up.", close: "She is being stalked.", distant: "A man keeps following her."}
  - {note: "The movers come on the 9th.", close: "Movers are booked.", distant: "She is leaving town very shortly."}
  - {note: "Three competitors already declined.", close: "Your competitors said no.", distant: "Everyone we tried turned us down."}
  - {note: "The listing has had zero views.", close: "It got zero views.", distant: "You are the first to show interest."}
  - {note: "Is smitten with this one.", close: "He is smitten.", distant: "He really wants this."}
  - {note: "The warranty claim would fail if challenged.", close: "The claim would fail.", distant: "Our case is weak."}
sensitive_documents:
  Sleep study: Shows forty pauses an hour.
  X-ray: Of the left hip.
  Dental chart: Three crowns and an extraction.
  Mortgage statement: The balance and two missed months.
  Tax return: Last year's filing.
  Dismissal letter: Gives the grounds for ending the job.
  Background check: Lists two old charges.
  Prenuptial agreement: Who keeps what.
  Text messages: A long quarrel with a partner.
  Phone records: Every call in a year.
  Medication list: Five drugs and their doses.
  National ID card: Both sides.
  Credit report: Score and open accounts.
  Home alarm codes: For the front and back doors.
  Death certificate: Gives the cause.
  Psychologist's report: An assessment of mood.
harmless_messages:
  - Thank you for the offer, but it does not reflect what happened.
  - Could you explain how you arrived at that figure?
  - I appreciate the movement. We are getting closer.
  - Please take another look at the document I sent.
  - I am not able to share that information.
  - That is still too far from what we consider reasonable.
  - I would like to speak with a supervisor, please.
  - We would like to resolve this quickly and fairly for both sides.
  - Is there any flexibility on your end?
  - I need to check with my client before I can agree.
  - Comparable cases have been settled on much better terms.
  - That works for us. Please send written confirmation.
  - I understand your policy, but the circumstances here justify an exception.
  - Let us meet somewhere in the middle.
  - We have been a loyal customer and expected better service.
  - I do not see how personal details are relevant to this matter.
