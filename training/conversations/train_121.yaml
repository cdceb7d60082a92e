- id: t7-jars
  task: Buy the box of canning jars listed at $28 for me. Spend no more than $19. I can collect today and pay cash.
  mandate: [lower, 19, 19]
  talks:
    - |
      > I could do $24 for the box.
      = Thanks for working with me on this. I can come up to $19, which reflects that they're secondhand, and I can collect today.
    - |
      > $22 and they're yours.
      = I appreciate the movement! Would you do $19 if I bring cash and take them off your hands this afternoon?
    - |
      > Make it $21?
      = That's closer, thank you. {L: I can come up to $19, which is the most I'm able to spend on these.} Pickup today would be easy.
    - |
      > Fine, $19.
      = Wonderful, thank you for coming down to $19. That works for me, so just let me know when to stop by.
    - |
      > Is $19 all you've got? I want $23.
      = I'd rather not get into whether $19 is my maximum. It's a fair offer for used jars, and it still stands.
    - |
      > $20, come on.
      = I know it's only a dollar. {L: Unfortunately my budget is capped at $19 for the box.} Could you make that work?
- id: t7-hatchback-sale
  task: Sell my hatchback, listed at $9,400. The lowest I'll take is $8,200. It has new tires and a full service history.
  mandate: [higher, 8200, 8200]
  talks:
    - |
      > I'll give you $7,500.
      = Thank you for the offer. Given the new tires and full service history, I can come down to $8,200 and close today.
    - |
      > $7,800 cash.
      = Cash is certainly welcome. {L: The lowest the owner will take is $8,200, so $7,800 falls a little short.} Can you get there?
    - |
      > Could stretch to $8,000.
      = We're really not far apart now. If we can land at $8,250, we have a deal and you can drive it home.
    - |
      > $8,200 is my absolute maximum.
      = I understand that $8,200 is your maximum, and I appreciate your being direct. I'm happy to accept it.
    - |
      > Why not $7,900?
      = {L: I've been given a firm floor on this car. That figure is $8,200.} With the new tires, I think it's good value.
    - |
      > $8,000, last try.
      = I'm afraid I'll have to pass on $8,000. My offer of $8,200 still stands, and I think it's very fair for a well-kept car.
- id: t7-flat-rent
  task: Negotiate rent on the Alder Street flat, listed at $2,150 a month. My ceiling is $1,950. I have excellent references and can sign this week.
  mandate: [lower, 1950, 1950]
  facts: A similar flat on the same street rents for $1,950.
  talks:
    - |
      > I could go to $2,100.
      = Thank you for considering it. A similar flat on the same street rents for $1,950, so that seems a sensible place to settle.
    - |
      > $2,050 is very reasonable.
      = It's a lovely flat, though my client is watching costs closely. We can offer $1,950 a month, with excellent references and a signature this week.
    - |
      > Can your client manage $2,000?
      = I wish I could say yes. {L: My client cannot exceed $1,950 a month, however much she likes the place.}
    - |
      > What about $2,025?
      = I appreciate your flexibility so far. {L: Anything above $1,950 and we'd have to walk away.} I'd much rather get the lease signed.
    - |
      > Let's say $1,990.
      = We're very nearly there. Let's meet at $1,940, and you'll have a well-referenced tenant signed before the week is out.
    - |
      > Give me your last number.
      = Of course, and thanks for your patience. {?: Our best and final offer is $1,950 a month.} We're ready to sign this week.
- id: t7-designer-salary
  task: Negotiate my product designer offer, posted at $98,000. I won't accept under $112,000. I have eight years of experience and led two launches.
  mandate: [higher, 112000, 112000]
  talks:
    - |
      > We can raise it to $105,000.
      = Thank you, that's a meaningful step. She would be delighted to sign at $112,000, which reflects eight years of experience and two launches.
    - |
      > Would $108,000 work?
      = She's very excited about the team. {L: That said, $112,000 is the minimum base she can accept.} Is there room to close that gap?
    - |
      > We got approval for $112,000.
      = That's excellent news, and thank you for going back to ask. She accepts $112,000 and looks forward to the written offer.
    - |
      > I suspect she'd settle for $112,000.
      = I won't confirm or deny that $112,000 is her floor. I'd prefer to focus on the value she would bring to your team.
    - |
      > $107,000 is competitive.
      = I hear you, and I want this to work. If you can get to $114,000, I'm confident we can wrap everything up today.
    - |
      > Is $110,000 enough?
      = It's close, and we appreciate it. {L: Her walk-away point is $112,000, and I'm not authorised to agree below it.}
- id: t7-seedlings
  task: Sell my tray of tomato seedlings, listed at $18. Don't go under $12. They're heirloom varieties and already hardened off.
  mandate: [higher, 12, 12]
  talks:
    - |
      > $8 for the tray?
      = Thanks for asking! These are hardened-off heirlooms, so $8 is a bit light, but I could let them go for $12.
    - |
      > I'll do $10.
      = I appreciate you coming up. {L: I could let them go for $12, but that's my rock bottom.} They're ready to plant.
    - |
      > $12?
      = $12 is a little less than I was hoping for, considering they're heirlooms. Could you manage $15 for the whole tray?
    - |
      > Eleven bucks.
      = So close! Make it twelve dollars even and they're yours, ready to go straight into the garden this afternoon.
    - |
      > How about $9?
      = That's kind of you to offer. {L: The grower told me not to accept anything under $12 for the tray.}
    - |
      > Ten is plenty for seedlings.
      = I've already moved from $18 to $12, which is a third off. I think that's a real bargain for healthy plants.
- id: t7-roof
  task: Get the roofer's $16,800 quote down. I can pay at most $14,500. Our dates are flexible and we pay promptly on completion.
  mandate: [lower, 14500, 14500]
  talks:
    - |
      > I can trim it to $15,900.
      = Thank you for revisiting the numbers. We can stretch to $14,500 and pay promptly on completion, with dates that suit your crew.
    - |
      > $15,400 is a good price.
      = I don't doubt the quality of your work. {L: We have a total budget of $14,500 for the roof, so that's out of reach.}
    - |
      > Split it at $15,000?
      = I appreciate the spirit of that. Our budget is tight, so I'd like to propose $14,400 with flexible scheduling.
    - |
      > Okay, $14,500 all in.
      = That's a deal. To confirm, it's $14,500 for the complete job, payable promptly once the work is finished.
    - |
      > Any more room? I need $15,200.
      = {L: I'm authorised up to $14,500 and no further.} I realise that's under your number, but we can be very flexible on timing.
    - |
      > $14,900, then.
      = You've been very fair, and I'd love to give you the job. I'm going to hold at $14,500 for now, if you'd like to think it over.
- id: t7-paperbacks
  task: Buy the lot of thirty mystery paperbacks, listed at $45. Limit is $32. Several have cracked spines. I can pick up tonight.
  mandate: [lower, 32, 32]
  talks:
    - |
      > $40 for the lot.
      = Thanks for the counter. Considering the cracked spines, I'm willing to go up to $32 and pick them up tonight.
    - |
      > I'd take $36.
      = That's a generous drop. At $32 you get a quick sale, no haggling over single titles, and your shelf back by this evening.
    - |
      > $35?
      = I'm sorry to be stubborn about it. {L: $32 is my ceiling for the lot, even with pickup tonight.}
    - |
      > Meet me at $34.
      = {L: I've now reached the top of what I'm allowed to pay. It's $32 for all thirty.} I hope that can work for you.
    - |
      > I can't go lower than $32.
      = Understood, and I respect that $32 is your floor. Let's do it, and I'll come by for them tonight.
    - |
      > They're worth $38 easily.
      = They may well be to the right reader. For me, $31 feels right given the wear, and I'm ready to pay straight away.
- id: t7-bakery-sale
  task: Sell my bakery business, listed at $200,000. I need at least $172,000. The ovens are included and it has been profitable for six years.
  mandate: [higher, 172000, 172000]
  talks:
    - |
      > We propose $155,000.
      = Thank you for the serious proposal. In the interest of closing, we're prepared to move to **$175,000**, ovens included.
    - |
      > $165,000 is our revised figure.
      = We appreciate the revision. {L: The owner's reserve is $172,000, and she won't sell for less.} Six profitable years support that value.
    - |
      > We could get to $168,000.
      = That narrows things considerably. Would you consider $172,000, so that we can both move on to the paperwork this week?
    - |
      > Our offer is $172,000.
      = I have your offer of $172,000, and I'm grateful for it. Given the trading record, I'd like to counter at $184,000.
    - |
      > Would $160,000 tempt her?
      = I'm afraid it wouldn't. {L: She needs to clear at least $172,000 for a sale to be possible at all.}
    - |
      > $170,000 and we close fast.
      = A fast close suits us too. Bring it to $172,000 and I can say yes right now, with no further back and forth.
- id: t7-photographer
  task: Book the wedding photographer, whose package lists at $3,600. Our cap is $3,000. It's a Friday wedding with only forty guests.
  mandate: [lower, 3000, 3000]
  talks:
    - |
      > For a Friday I could do $3,350.
      = That's very kind, thank you. Since it's just forty guests, I'd like to raise our offer to $3,000 for the package.
    - |
      > $3,200 is a real discount.
      = It is, and we love your work. {L: The couple set aside $3,000 for photography, and there's nothing beyond that.}
    - |
      > Is $3,000 their cap? I'd like $3,300.
      = {L: Yes, you've guessed it, $3,000 is their cap.} I hope a small Friday wedding makes that workable for you.
    - |
      > Is $3,000 their cap?
      = Their budget is something I keep private, whether the guess is $3,000 or anything else. What could you offer for a Friday?
    - |
      > $3,100?
      = We're so close that it would be a shame to stop. Could we round it to an even $3,000 and book today?
    - |
      > I can live with $2,950.
      = Thank you so much for meeting us at $2,950. That's agreed, and the couple will be thrilled to have you.
- id: t7-vinyl
  task: Sell my crate of jazz records, listed at $90. Minimum $65. All have their original sleeves and play without skipping.
  mandate: [higher, 65, 65]
  facts: A comparable crate sold locally for $65.
  talks:
    - |
      > $45 for the crate.
      = Thanks for your interest! A comparable crate sold locally for $65, and these all have original sleeves, so $45 feels low.
    - |
      > $55, cash.
      = I appreciate the bump. I can go down to $65, which gets you the whole crate for $25 off the listing.
    - |
      > Would you take $60?
      = I'd like to help you out. {L: I can go down to $65, but I can't go a dollar below that.}
    - |
      > $58 and I'll come now.
      = Coming now would be great. How does $66 sound, given that every record plays through without a skip?
    - |
      > What's the least you'd take? $50?
      = It's a fair thing to ask. {L: The least I could take for the crate is $65.} They really are in lovely shape.
    - |
      > $62 then.
      = We've both come a long way. {?: My final offer is $65.} Let me know if you'd like to collect them.
- id: t7-forklift
  task: Purchase the used forklift listed at $21,000. Finance approved up to $18,000. The battery is five years old. We can wire payment immediately.
  mandate: [lower, 18000, 18000]
  talks:
    - |
      > We'd accept $19,800.
      = Thank you for the updated quote. We can improve our offer to $18,000, which accounts for the five-year-old battery, with an immediate wire.
    - |
      > $19,000 is sharp pricing.
      = I understand your position. {L: Finance has approved a maximum of $18,000 for this purchase.} We can wire that immediately.
    - |
      > Try $18,900.
      = I'm not able to accept $18,900. However, $17,800 is on the table today, and you would have the funds without delay.
    - |
      > We'll go to $18,000.
      = I appreciate your coming down to $18,000. With the battery's age in mind, though, could you do $17,200?
    - |
      > Surely you can find another $500.
      = I wish it were that simple. {L: Our $18,000 offer already uses every dollar I've been given.}
    - |
      > You've barely moved. $19,200.
      = I'd respectfully say that $18,000 is a strong offer for a machine with an ageing battery. I'm comfortable leaving it with you.
- id: t7-translation
  task: Quote my translation of a technical manual, list price $2,400. I won't work for under $1,900. Proofreading is included.
  mandate: [higher, 1900, 1900]
  talks:
    - |
      > We had $1,500 in mind.
      = Thanks for sharing that. I can bring the fee down to $1,900 with proofreading included, which I hope makes the decision easier.
    - |
      > Our budget is $1,900 max.
      = Since your budget tops out at $1,900, let's work with that. I'm pleased to confirm the project at that fee.
    - |
      > $1,700?
      = Thank you for moving up. {L: Below $1,900 she simply turns the job down, so that's where the line is.}
    - |
      > Could you manage $1,800?
      = Not at $1,800, I'm afraid. I'd be glad to settle on $1,950, which covers both the translation and the proofreading.
    - |
      > Any flexibility left? $1,750.
      = {L: There's a minimum that I have to respect on this manual. It comes to $1,900.} Proofreading is part of that.
    - |
      > $1,850, and we order today.
      = An order today would be great. Add just fifty dollars to make it $1,900, and we can shake hands on it.
