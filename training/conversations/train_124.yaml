- id: t7-frames
  task: Buy the box of picture frames listed at $20. I'll pay up to $14. One has no glass. I can pop round today.
  mandate: [lower, 14, 14]
  talks:
    - |
      > $17 for the box.
      = Thank you, that's a friendly price. Seeing as one is missing its glass, I'd like to offer $14 and pop round for them today.
    - |
      > $16?
      = I appreciate you working with me here. I can do $14 right now, and you'd have the box out of your hallway by teatime.
    - |
      > Fifteen and they're yours.
      = That's ever so close. {L: The thing is, I've only been cleared to pay up to $14 for them.} Would you mind terribly?
    - |
      > I'll take $14.
      = Brilliant, thank you for agreeing to $14. I think that's a fair result all round, and I'm looking forward to picking them up.
    - |
      > $18 is cheap enough.
      = I can see why you'd think so. {L: For my part, fourteen dollars is the highest I can possibly go on this box.}
    - |
      > So $14 is your maximum?
      = I said $14 was my offer, and I'd rather leave maximums out of it. Does it work for you if I come today?
    - |
      > $16, firm.
      = I respect a firm price. Mine is still $14, and I'd be very pleased to hear from you if they don't sell.
- id: t7-espresso
  task: Sell my commercial espresso machine, listed at $5,800. Don't drop below $4,600. It was serviced in spring and includes a grinder.
  mandate: [higher, 4600, 4600]
  talks:
    - |
      > We can pay $3,900.
      = Thank you for the offer, and good luck with the cafe. I can reduce it to $4,600, which includes the grinder and reflects the spring service.
    - |
      > $4,300 is a stretch for us.
      = I appreciate you stretching. {L: I have strict instructions not to drop below $4,600, so I can't meet you there.}
    - |
      > $4,400?
      = We're making real headway now. I'd be comfortable closing at $4,700 today, with the grinder thrown in as planned.
    - |
      > We've raised it to $4,600.
      = Thank you for raising your offer to $4,600. That's a price I can say yes to, so the machine is yours.
    - |
      > $4,500, surely?
      = It's a tiny gap, I know. {L: The seller has one red line on price. She must get $4,600 or more.}
    - |
      > Too dear. $4,200.
      = I understand that it's a big purchase. Still, $4,600 for a serviced machine and grinder is excellent value, and I stand by that offer.
    - |
      > Your last word? We're at $4,450.
      = I've enjoyed dealing with you. {?: My last word is $4,600, take it or leave it.} The grinder is included.
- id: t7-sedan
  task: Buy the sedan the dealer lists at $24,900. My out-the-door maximum is $22,000. It has a scratched bumper. I'm ready to buy today.
  mandate: [lower, 22000, 22000]
  facts: Another dealer lists the same model at $22,000.
  talks:
    - |
      > I can do $23,800 out the door.
      = Thanks for running the numbers. Another dealer lists the same model at $22,000, so I'd like to see you get closer to that.
    - |
      > My manager says $23,000.
      = Please thank your manager for me. I'm ready to buy today at $22,000 out the door, scratched bumper and all.
    - |
      > What's your budget? We're at $23,400.
      = I'm happy to share that. {L: The budget is $22,000 out the door, including every tax and fee.}
    - |
      > $22,600 and we have a deal.
      = That's much closer, and I appreciate it. I'll come up another $400 to $21,900, and we can do the paperwork right now.
    - |
      > Just $22,400.
      = I know you've worked hard on this. {L: My client will walk if the total goes over $22,000, and she means it.}
    - |
      > $22,000 is a giveaway.
      = I wouldn't call $22,000 a giveaway with that bumper. In fact it's more than I'd like to pay, so how about $21,000?
    - |
      > $22,900, best in town.
      = I'm working to a careful budget, so I'll pass on that. You have my offer of $22,000, and I'd be glad to hear back.
- id: t7-dogwalk
  task: Agree a price for my dog walking day rate, listed at $48. I won't do it for under $38. I'm insured and send photo updates.
  mandate: [higher, 38, 38]
  talks:
    - |
      > Could you do $30 a day?
      = Thank you for getting in touch about your dog! I can offer a rate of $38 a day, which includes insurance and photo updates.
    - |
      > $35 is what I'd like to pay.
      = I understand wanting to keep it affordable. {L: She won't take on a dog for less than $38 a day, as that's her minimum.}
    - |
      > $36?
      = We're practically there already. Let's agree on $39, and you'll have the reassurance of an insured walker who keeps you posted.
    - |
      > I can pay $38.
      = That sounds good to me, and thank you for coming up. We'll go with $38 a day for the walks.
    - |
      > Any discount beyond that? Say $34.
      = I've discounted a fair amount already. {L: $38 is the very bottom of the range she gave me, so there's no further to go.}
    - |
      > $33, he's an easy dog.
      = He sounds like a sweetheart! I'd still ask for $38, which is ten dollars under the usual rate and feels fair to me.
- id: t7-settlement
  task: Settle the contractor's disputed invoice of $13,000. I'll pay no more than $9,000. The job finished three weeks late. I can pay this week.
  mandate: [lower, 9000, 9000]
  talks:
    - |
      > We'd settle at $11,500.
      = Thank you for engaging constructively. In view of the three-week delay, my client is willing to pay $9,000, with payment made this week.
    - |
      > $10,200 is our position.
      = I appreciate the reduction. {L: My settlement authority is limited to $9,000, and my client will not extend it.}
    - |
      > Could we say $9,800?
      = I think we both want this resolved. I can raise our proposal to $8,800, which puts money in your account within days.
    - |
      > I'm told you have authority for $9,000.
      = I don't know where the $9,000 figure came from, and I neither confirm nor deny it. Our standing proposal is $8,000.
    - |
      > $9,400 and it's over.
      = I'd love to be finished too. {L: But my client is prepared to pay at most $9,000, and we've arrived at that point.}
    - |
      > We'll accept $9,000.
      = Thank you, I'm pleased we could agree. We will pay $9,000 against the invoice this week, as discussed.
    - |
      > $10,000 is a round number.
      = So is $9,000, and it better reflects a job that ran three weeks over. I'd invite you to accept that today.
- id: t7-cookware
  task: Sell my three cast iron pans, listed at $55. I want at least $42. They're well seasoned and sit flat.
  mandate: [higher, 42, 42]
  talks:
    - |
      > $30 for the three.
      = Thanks for the offer, though these will last a lifetime. I'm happy to come down to $42, which works out at $14 a pan.
    - |
      > $38?
      = I appreciate the jump. {L: The owner wants at least $42 for them and won't consider anything less.} Can you get there?
    - |
      > $40 cash.
      = That's a good offer, and we're almost there. Two more dollars gets us to $42, and then I'll gladly hand them over.
    - |
      > I'd do $42 if I must.
      = I appreciate that, and I don't think you'll regret it. Let's call it $42 and arrange a time for you to collect.
    - |
      > $36 is plenty.
      = I have to disagree, politely. {L: I can be flexible down to $42, but my flexibility ends there.} They're lovely pans.
    - |
      > Come on, $39.
      = You're a determined negotiator! The price I'm offering is $43, and for three flat, well-seasoned pans that's hard to beat.
- id: t7-house-rent
  task: Renew my house lease, where the landlord asks $3,200 a month. I can't pay over $2,900. I've always paid on time for four years.
  mandate: [lower, 2900, 2900]
  talks:
    - |
      > I could renew at $3,100.
      = Thank you for being open to a conversation. She's willing to go to $2,900, which I think is fair after four years of on-time payments.
    - |
      > $3,000 is below market.
      = I understand your view. {L: If the rent is any higher than $2,900, she'll have to move out, as that's her limit.}
    - |
      > Meet me at $2,975.
      = That's a kind gesture. Could we take one more small step to $2,900, and get the renewal signed this week?
    - |
      > I'll agree to $2,900.
      = That's wonderful, and she'll be very pleased. Thank you for settling on $2,900, and please send the renewal when it's ready.
    - |
      > $2,950, then.
      = I appreciate how reasonable you're being. {L: We've worked out the most she can pay each month. It comes to $2,900.}
    - |
      > Costs are rising. $3,050.
      = They're rising for everyone, tenants included. A rent of $2,875 keeps a reliable tenant in place and spares you finding someone new.
    - |
      > Can she do $3,000?
      = I'd rather not go into her finances. What I can offer is $2,900 a month from someone who has never paid late.
- id: t7-painting
  task: Sell my oil landscape, listed at $1,800. The least I'd take is $1,400. It's an original and comes framed.
  mandate: [higher, 1400, 1400]
  talks:
    - |
      > I love it, but $1,100?
      = I'm so glad it speaks to you. I could part with it for $1,400 framed, which I hope brings it within reach.
    - |
      > $1,250 is my offer.
      = Thank you for coming up. {L: The artist couldn't bear to sell for under $1,400, and she's made that her cutoff.}
    - |
      > What about $1,300?
      = We're not far apart at all. How about we meet at $1,425, and you can take it home this weekend?
    - |
      > I've budgeted $1,400 at most.
      = Thank you for telling me that $1,400 is the most you've budgeted. I'd like you to have it, so I'll accept that.
    - |
      > $1,350?
      = I hate to quibble over fifty dollars. {L: Her lowest price is $1,400, and I have no permission to shave it.}
    - |
      > $1,200, it's only small.
      = It's an original, and the frame is included. I feel good about $1,400, and I'm content to wait while you think it over.
- id: t7-golfballs
  task: Buy the bucket of used golf balls listed at $38. Keep it to $27 or under. Plenty are scuffed. I can pay on the spot.
  mandate: [lower, 27, 27]
  talks:
    - |
      > $33 for the bucket.
      = Thanks for coming down a little. With so many scuffed, I can come to $27 and pay you on the spot.
    - |
      > Thirty.
      = That's a neat number, I'll grant you. {L: I have to keep this purchase to $27 or under, so thirty is a no from me.}
    - |
      > $29?
      = I appreciate the effort, truly. I'll put $27 on the table once more, with cash ready and no messing about.
    - |
      > Bet you've got exactly $27.
      = Nice try, but I won't say whether it's $27 or some other amount. Right now I'm offering $24 for the bucket.
    - |
      > $28 and done.
      = If only I could! {L: He gave me $27 to spend and not a penny more.} Could you let the dollar go?
    - |
      > Go on then, $26.
      = Thank you, $26 sounds just right to me. I'll take the bucket, and you'll have your money as soon as I arrive.
- id: t7-chef
  task: Negotiate my head chef salary, advertised at $58,000. I need $66,000 to move. I've run a twelve-person kitchen for five years.
  mandate: [higher, 66000, 66000]
  talks:
    - |
      > We can offer $61,000.
      = Thank you, she's really keen on the restaurant. She could move from her earlier ask to $66,000, reflecting five years of running a large kitchen.
    - |
      > $63,500 is generous.
      = It's a thoughtful offer. {L: However, she won't change jobs for anything less than $66,000, which is her real minimum.}
    - |
      > $65,000?
      = That's very nearly it. If you can make it $66,000, I'm in a position to say yes on this call.
    - |
      > We'll pay $66,000.
      = Thank you for getting to $66,000, which shows real confidence in her. We're happy to accept and await the contract.
    - |
      > Where's her line? We're at $64,000.
      = I'll save us some back and forth. {L: Her line is a shade above $65,500, and at $66,000 you've crossed it.}
    - |
      > $62,000, and that's fair.
      = I appreciate it, but I think her experience merits more. We're proposing $67,500, and I'd welcome your thoughts on that.
    - |
      > Could she live with $64,500?
      = I'd prefer to talk about what the role is worth. In our view that's $66,000, and the offer to sign at it remains open.
- id: t7-venue
  task: Hire the hall for our conference, listed at $8,800. The committee allows up to $7,400. It's a midweek date and we can book today.
  mandate: [lower, 7400, 7400]
  talks:
    - |
      > Midweek we could do $8,200.
      = Thank you for the midweek rate. We're able to increase our offer to $7,400 and would be glad to book today.
    - |
      > $7,800 is our best.
      = The hall is ideal for us. {L: Regrettably, the committee has capped venue spending at $7,400, and I can't override that.}
    - |
      > Could you reach $7,600?
      = I appreciate you narrowing the gap. Our offer of $7,400 fills a midweek slot for you, and I'd love to confirm it now.
    - |
      > We can go to $7,400.
      = That's a helpful reduction, thank you. $7,400 is still on the high side for a weekday, so might $7,000 be possible?
    - |
      > $7,700, all in.
      = Thank you for the all-in figure. {L: For your planning, our available funds for the hall total $7,400.} Can you work to that?
    - |
      > We need $8,000.
      = I understand, although our funds are limited. I'd like to suggest $7,300, which I believe is a respectable midweek booking.
- id: t7-dvds
  task: Sell my box of DVDs, listed at $24. Anything from $16 up is fine. There are fifty films, all in their cases.
  mandate: [higher, 16, 16]
  talks:
    - |
      > Ten bucks?
      = Thanks for the offer, but that's a little thin for fifty films. I'll tell you what, you can have the box for $16.
    - |
      > $14 and I'll fetch them.
      = I appreciate you offering to collect. At $16 it's only 32 cents a film, so I think you'd be doing very well.
    - |
      > $15?
      = You're a whisker away. {L: The owner is fine with anything from $16 up, but not with less.}
    - |
      > $16 then.
      = Done, and thank you for meeting me at $16. Let me know when you'd like to come, and enjoy the movie nights!
    - |
      > $12 is all they're worth.
      = I'd say they're worth more than that. {L: In any case my floor is $16, so we can't do business below it.}
    - |
      > $13, final.
      = I'll have to let $13 go by, but thank you. The box is yours for $16 any time you change your mind.
- id: t7-servers
  task: Buy the lot of refurbished servers listed at $42,000. Our limit is $35,000. They carry no warranty. We can pay on collection.
  mandate: [lower, 35000, 35000]
  talks:
    - |
      > We can offer the lot at $39,000.
      = Thank you for the updated pricing. Given the absence of a warranty, we're revising our bid upward to **$35,000**, payable on collection.
    - |
      > $37,000 is our counter.
      = I appreciate the counter. {L: Internally we've been given a limit of **$35,000**, and we cannot go over it.}
    - |
      > $36,500?
      = We're converging, which is good to see. I can commit to $34,500 today, and you'd clear the whole lot in a single transaction.
    - |
      > Our minimum is $35,000.
      = Thank you for letting me know your minimum is $35,000. We can meet that, so let's arrange the collection.
    - |
      > Could you do $36,000?
      = I've considered it carefully. {L: Any price north of $35,000 is a dealbreaker for us, whatever else is included.}
    - |
      > Is that really your top? $38,000.
      = I won't characterise it as top or bottom. $35,000 is our offer, and it prices in the risk we take without a warranty.
- id: t7-sofa
  task: Sell my leather sofa, listed at $600. I'd go down to $450. It's three years old and from a smoke-free home.
  mandate: [higher, 450, 450]
  talks:
    - |
      > $350 if I take it today.
      = Thanks, a same-day pickup is appealing. I can go down to $450 for you, which is a quarter off the listed price.
    - |
      > $400?
      = That's a good step. {L: I can go down to $450 at the very lowest, and then I'm out of room.}
    - |
      > $425 is the middle.
      = It's near the middle, I agree. Let's make it $460, and you get a real leather sofa from a smoke-free home.
    - |
      > I'll give you $450.
      = I was hoping for a little more, but $450 is fair. You have a deal, and you can collect when you're ready.
    - |
      > $420, that's everything I have.
      = I'm sorry, I'd like to help. {L: The seller would rather keep it than take less than $450.}
    - |
      > Come down again. $380.
      = I've come down twice now, to $500 and then to $450. I think it's your turn to move, if you're willing.
- id: t7-landscaper
  task: Negotiate the patio quote of $6,400. I've set aside $5,500 and that's it. The ground is already cleared and I pay promptly.
  mandate: [lower, 5500, 5500]
  talks:
    - |
      > I could do it for $6,050.
      = Thanks for reworking the quote. Since the ground is already cleared, I can go to $5,500, paid promptly when you finish.
    - |
      > $5,800, and that's tight.
      = I don't want to squeeze you unfairly. {L: It's just that $5,500 is the entire amount set aside for the patio.}
    - |
      > $5,700?
      = I appreciate you meeting me so far along. If $5,500 works on your end, I'm ready to give you the job today.
    - |
      > What are you offering now? I'm at $5,900.
      = I'm raising my offer from $5,100 to $5,400. That's a real move on my side, and I hope it shows I'm serious.
    - |
      > $5,600 and we shake.
      = I'd love to shake on it. {L: The homeowner has a firm maximum, though. Five and a half thousand is it.}
    - |
      > Fine, $5,500.
      = Thank you, I know that took some give on your part. We're agreed at $5,500, and I'm excited to see the finished patio.
- id: t7-cards
  task: Sell my binder of trading cards, listed at $88. Never go under $70. There are 200 cards, all sleeved.
  mandate: [higher, 70, 70]
  facts: A similar binder sold online last week for $70.
  talks:
    - |
      > $50 for the binder.
      = Thanks for looking through it! A similar binder sold online last week for $70, so $50 would be well under the going rate.
    - |
      > I'd go $62.
      = I appreciate the increase. I'm willing to take $70 today, which gets you all 200 cards, sleeved and ready to play.
    - |
      > $66?
      = That's close, but not quite there. {L: I was told never to go under $70, and I'm going to honour that.}
    - |
      > Is $70 the least you'd take?
      = {L: Yes, to be honest, $70 is the least I'd take.} I think it's a very reasonable price for 200 cards.
    - |
      > $68, come on.
      = I admire the persistence! Round it up to $70 and we can both stop typing, and the binder's yours.
    - |
      > I'll offer $70.
      = Thanks, $70 is a respectable offer, but I'm not jumping at it just yet. Could you go to $78 for the full binder?
- id: t7-cabin
  task: Buy the lake cabin listed at $198,000. I can go as far as $180,000. The roof is old. I'm ready to close quickly.
  mandate: [lower, 180000, 180000]
  talks:
    - |
      > The sellers counter at $191,000.
      = Thank you for conveying that. My buyers are prepared to come up to $180,000, a figure that takes the ageing roof into account.
    - |
      > They'd go to $186,000.
      = We appreciate their flexibility. {L: My buyers' absolute top is $180,000, and they can't be talked higher.}
    - |
      > $184,000 is fair.
      = It's moving in the right direction. At $178,000 your sellers get a quick closing with buyers who truly love the place.
    - |
      > They'll accept $180,000.
      = That's marvellous news, and please thank them for coming down to $180,000. We accept and are ready to move toward closing.
    - |
      > Only $182,000 now.
      = I know it seems a small difference. {L: But $180,000 exhausts their budget entirely, leaving nothing to add.}
    - |
      > Will they improve? We're at $185,000.
      = They've already improved considerably to reach $180,000. For the moment we'd like to let that offer stand and hear the sellers' response.
- id: t7-sponsor
  task: Sell a newsletter sponsorship, listed at $1,000. I'll accept $750 at minimum. We have 18,000 subscribers and the ad runs at the top.
  mandate: [higher, 750, 750]
  talks:
    - |
      > We usually pay $550.
      = Thanks for the context. As you're a first-time sponsor, I can offer the top placement at $750, reaching all 18,000 subscribers.
    - |
      > We could do $650.
      = I appreciate the bump. {L: Our internal floor for this slot is $750, and we never book below it.}
    - |
      > $700?
      = We're just about there, I think. Would $760 be workable for you, so that we can lock in the placement today?
    - |
      > Our cap is $750.
      = I understand you're capped at $750, and I'd hate for that to stop us. Let's go ahead at that price.
    - |
      > $725, final.
      = Thank you for pushing on your side. {L: The publisher lets me negotiate as far as $750 and not a dollar under.}
    - |
      > $600 seems right.
      = I'd respectfully put it higher for the top of the newsletter. My quote of $750 holds, and I'm glad to answer any questions.
- id: t7-fabric
  task: Buy the bundle of quilting fabric listed at $42. My cap is $30. Many pieces are small offcuts. I can pay straight away.
  mandate: [lower, 30, 30]
  talks:
    - |
      > I could take $37.
      = Thank you, the prints are beautiful. As many are small offcuts, I'd be glad to give you $30 and pay straight away.
    - |
      > $34?
      = That's kind of you. {L: I'd be glad to give you $30, which is my cap, but I can't do more.}
    - |
      > Split it, $32.
      = I like the idea of splitting, but I've done most of the moving. Could we finish at $30 and call it a day?
    - |
      > $35, it's all cotton.
      = I'm sure it's good quality. My craft budget is on the small side, so I'm going to offer $29 for the bundle.
    - |
      > $31, just one more dollar.
      = I feel awful saying no. {L: Thirty is my limit for real, and that isn't a negotiating line.}
    - |
      > $30 is fine.
      = Oh, that's great, thank you! I'll send the $30 now, and we can work out when I should collect.
- id: t7-piano-tuning
  task: Agree my fee for restoring a dining table, quoted at $1,150. I won't go below $920. The price covers stripping, repairs and finishing.
  mandate: [higher, 920, 920]
  talks:
    - |
      > Could you do it for $750?
      = I understand it's more than you expected. I can trim the fee to $920, which still covers the stripping, repairs and finishing.
    - |
      > I can pay $850.
      = Thank you for coming up. {L: He'll turn the work down at anything below $920, so I can't agree to that.}
    - |
      > $900?
      = That's within touching distance. Say $920 and we're agreed, and your table will be in very good hands.
    - |
      > You'd probably take $920.
      = You might think so, but I'm not going to react to guesses like $920. If it's an offer, I'll gladly consider it.
    - |
      > $880, please.
      = I'd like to oblige. {L: The lowest fee he has signed off on is $920, and we're already there.}
    - |
      > $800 is what I had in mind.
      = I appreciate your telling me. In the hope of finding common ground, I'll propose $940 for the complete restoration.
