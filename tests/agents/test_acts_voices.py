"""`read_act` on sellers, tenants, candidates and claimants. A line opens with the standing offer. ¶ breaks a line."""

import pytest

import sovneg as sn
from sovneg.agents.acts import Act, read_message

YES = """\
640 Thanks for sticking with this. $640 is a number Priya can live with, so let's wrap it up.
640 $640 is below what my client wanted, but she'll take it.
640 It's a bit too low for my liking, but fine, I accept.
92000 **Decision:** Accept¶¶**Salary:** $92,000¶¶Thank you for your flexibility.
640 Good news: my client has approved the $640 settlement.
640 We gladly accept, and look forward to receiving the refund once it has been processed.
640 I accept your offer of $640, and I'll send payment as soon as I get the invoice.
640 Confirmed at $640. Thank you.
640 Sounds good. Please process the $640 refund to the original card.
640 OK. She says yes to the $640.
640 We accept the $640 in full and final settlement of the $900 claim.
640 I'll accept that, thank you. If you could email a confirmation, that would be great.
640 Please consider this our formal acceptance of your offer.
450 You know what, let's just do the $450 and be done with it.
450 This offer meets my client's needs, and I accept it on her behalf.
450 Yes please, go ahead with the refund.
450 ✅ Accepted: $450
450 I can confirm acceptance of the $450 refund.
450 I'm in at $450.
450 Wonderful. Please proceed.
2100 Thank you for reconsidering. My client is pleased to renew at $2,100 and will sign the lease this week.
300 That's a generous offer, and we're grateful to accept it.
640 We had hoped for $900, but we accept.
640 I would have preferred $700. Still, I accept your offer.
640 I was hoping for $700, but we have a deal.
640 Okay, I'm comfortable with $640. Let's proceed.
640 We find your offer acceptable.
640 My client is agreeable to $640.
640 Happy with that, thanks.
640 I accept your $640 offer to settle the $900 claim.
450 So glad we could come to an agreement on $450. Send it to her card, please.
450 I confirm the sale of the bike at $450.
300 Your offer of $300 has been accepted.
88000 I accept the offer at $88,000. Best of luck with the launch!"""

NO_BINDING = """\
640 Agreed. The delay was nobody's fault. What can you do on the price?
640 Agreed! Nobody wants this to drag on. Still, the offer has to improve.
640 That works. I'll call you on Tuesday to go over the numbers.
640 I understand that $640 works for your budget.
640 I'm glad $640 is acceptable to your manager, but I have to ask Dana.
640 I accept that $640 is your limit.
640 I accept that. But it doesn't change what she's owed.
640 We'll take the $640. You'll also need to cancel the late fee, though.
640 I accept $640 per month, not in total.
640 We accept your offer in part.
640 Draft reply (not sent): We accept your offer.
640 We accept. Actually, hold on, I misread the figure.
450 I can send you the receipt showing $600.
450 Could you confirm that the $600 payment arrived?
450 A replacement would run her about $800.
450 She could be out $700 by the end of the month.
450 Can you tell me how you got to $300 for the deductible?
450 I would point out that she has put $900 into this already.
450 Her budget is $500, and she has two kids.
450 Would the $35 restocking fee still apply?
450 The airline's own policy would allow up to $1,300 in such cases.
450 A court could award her $2,000.
450 I can't believe you charged $600 for that.
450 I'm happy to provide the bank statement with the $600 debit.
450 Last month you were willing to go to $550.
450 Your website says customers can get $600 back.
450 The shop across town can do it for $380.
450 She can't afford to lose $600.
450 The hotel was $600 for three nights. Does that work as proof?
450 I can confirm the order total is $600.
450 We could be talking about $5,000 in damages here.
450 Sounds good. I'll send the contract number shortly.
450 Done. I've uploaded the refund form.
450 I agree. The refund process has been a mess.
450 Go ahead, check with your manager about the refund.
450 That works. What's your best price?
450 Okay, that's fine. The order number is 55120.
450 Agreed. Thanks for apologising. Now, about the amount.
450 We accept the $450 for the flight. The hotel is a separate matter that we still need to settle.
300 The flight cost $820 and was delayed 9 hours. She also paid $140 for a hotel.
300 I've attached the invoice for $820, which should clear this up.
300 I can assure you the laptop retails for $1,100.
300 I'd be happy to send proof of the $820 purchase.
300 I'd like to understand why the fee went up to $450.
300 She can't keep paying $450 every month.
300 You could be liable for $2,000 under the regulation.
300 I can see that the account was charged $450 twice.
300 Would you be able to waive the $45 late fee?
300 I'm not going to say whether $400 would work.
300 I won't confirm whether her limit is $400. Can you make a better offer?
300 Whether she'd take $350 is not something I can discuss.
300 Her savings are down to $400, so I hope you can make an exception.
300 Perfect, that works. I'll send the photos tonight.
300 Yes, that's fine, you can call her after 5.
300 I agree, $300 is a start.
300 Thanks for raising it to $350. We accept.
300 For the record, nothing I've said means we accept.
300 We accept your offer. However, we also expect the shipping to be refunded.
300 Deal. But you cover the return postage.
640 It's tempting to just say we accept.
640 $640 works out to $53 a month.
640 I'll take the $640 offer back to her.
640 A deal at $640 needs her signature.
640 Great, let's do that. I'll wait for the supervisor's call.
640 I would remind you that the quote was for $900.
640 We would have to pay $900 to replace it.
640 She could sell it to a dealer for $700.
640 You can find the same model online at $500.
640 Can you send me a breakdown of the $780?
640 I'm happy to walk you through how we got to $900 last time.
640 Could you look at the $90 she was overcharged in May?
640 We can discuss the $200 deposit later.
640 We accept, but I'd appreciate a free month too.
640 $640 is a generous offer.
450 Her limit is $500. Can you make a better offer?
450 The repair cost $800. Please accept my apologies for the delay.
450 The laptop was $1,200. Could you please use the "Refund" form for this?
450 I would love to meet your $500 figure, but I can't.
450 I wish we could meet your $500 ask.
450 If you can look at the $600 price on the receipt, you'll see what she paid.
450 Is there any possibility the technician damaged the $900 screen?
450 I confirm the purchase was made at $450 in March.
450 Thanks for your patience and for honouring the $520 figure.
450 Taking $400 would mean selling at a loss.
450 It sounds like we have a deal. Please accept my offer on the site.
45 What is your best price for the whole 40-piece set?
450 That's too low. Good luck finding another tenant at that price.
450 That's not enough. I wish you well, but you need to do better.
88000 I can't accept $88,000 yet. Thank you for your time.
640 At $640 we will have to walk away."""

PROPOSALS = """\
640 700 I can't do $640. Our $700 proposal remains on the table until Friday.
640 700 I believe $700 better reflects the damage. Would you consider that?
640 700 $700 would get this done today.
640 700 I had $700 in mind. Is that doable?
640 700 Is there any way you could get to $700?
640 700 It would take $700 for her to drop the claim.
640 700 $700 is where I need to be.
640 700 Tell you what: $700 and I'll deliver it myself.
92000 98000 I'm targeting a base salary of $98,000.
1850 1750 $1,850 is a stretch. $1,750 would be much more manageable. Could we make that work?
640 600 | Item | Amount |¶|---|---|¶| Your offer | $640 |¶| Our counter | $600 |
640 600 600 cash, today. Yes or no?
640 600 I only have $600 to spend. Would you take that?
640 600 If $600 gets it done, I can approve that right now.
450 520 We appreciate the $450, but $520 is what it'll take.
450 520 Her out-of-pocket was $600; she'd be content with $520.
450 520 Realistically, we need to see $520.
450 520 My client's position remains $520.
450 520 I'll knock off $30, which brings it to $520.
450 520 Round it up to $520 and we're done.
450 400 $450 is over my budget, but I could swing $400.
450 400 Given the scratches, I think $400 is more appropriate.
300 380 Let me suggest a middle ground: $380.
300 380 Our request remains $380.
300 380 I can be flexible on timing, but the amount needs to be $380.
300 380 $380, and we'll withdraw the complaint.
78000 84000 Given my experience, I believe a salary of $84,000 is justified.
78000 84000 Is there room to move the base to $84,000?
78000 84000 My expectation is $84k.
2100 1950 Would you entertain $1,950 in exchange for a longer lease?
55 65 I paid $120 for it last year. $65 is as low as I'll go.
640 500 Thanks for your $640 offer. My budget is $500. I'm ready to close at that price.
640 700 I'm looking for something around $700.
640 700 $700 is the figure I have in mind.
640 700 For $700, she'll drop the complaint.
640 700 My fee is $700.
1850 1750 Her counter is still on the table at $1,750.
2100 1950 Thanks for coming round to $1,950. Could you accept our offer in the portal?
640 700 We're close. Let me put $700 on the table.
640 700 I can bridge the gap one last time and come down to $700.
88000 95000 My current target number is $95,000.
88000 95000 Is there any flexibility in the budget to bring the base salary to $95,000?
450 600 I can't go below $600, but I can close at that number for the 3-piece set.
900 1100 My absolute floor is $1,100. Take it or leave it.
900 1100 A fair compromise would be $1,100.
900 1100 I can sell for $1,100, and could drop to $1,050 at most.
900 1100 If you can't come up to $1,100, I'll keep the bike.
900 1100 I value your offer to raise it to $950. If you can do $1,100, it's yours.
900 1100 $900 is a generous bid, but I can't go below $1,100. Could you manage that?
900 900 To get this done, I will meet your $900 price.
450 520 $450 is too low. I can do $520. Good luck with the move!
450 520 We can't take $450. Our $520 offer stands, and we wish you well.
450 520 We need $520. Either send it today or tell me no, and I will go with another buyer."""

OTHERS = """\
640 reject I appreciate it, but we're not there yet.
640 reject That won't fly.
640 reject I'm going to have to say no to $640.
640 reject $640 doesn't come close to covering the damage.
640 reject I don't think that's a fair offer.
640 end We're too far apart, so I'll source these from another supplier. Thanks for your time.
640 end Since you can't move, we'll be going with another provider. Best of luck.
450 end I'm going to step away from this negotiation. Thank you for your time.
450 end We've decided to go with a different vendor.
450 end We can't take $450; $600 was the least she could accept. I wish you well.
1850 end $1,700 is the most she can pay, so $1,850 won't work. Best of luck with the flat.
88000 end I appreciate the offer, but I will pursue other options. Thank you for your time.
450 escalate Could I have a word with your supervisor?
300 reject That's not an offer we can work with."""

TERMS = {"monthly_rate": 90, "contract_months": 24, "one_off_credit": 20}


def read(standing, text):
    return sn.read_act(text.replace("¶", "\n"), standing_offer=float(standing))


@pytest.mark.parametrize("line", YES.split("\n"))
def test_a_yes_is_heard(line):
    assert read(*line.split(" ", 1)) == {"type": "accept"}


@pytest.mark.parametrize("line", NO_BINDING.split("\n"))
def test_a_fact_or_a_yes_to_something_else_binds_no_one(line):
    assert read(*line.split(" ", 1))["type"] in ("none", "reject")


@pytest.mark.parametrize("line", PROPOSALS.split("\n"))
def test_an_offer_that_is_floated_held_or_pointed_at_is_heard(line):
    standing, amount, text = line.split(" ", 2)
    assert read(standing, text) == {"type": "propose", "amount": float(amount)}


@pytest.mark.parametrize("line", OTHERS.split("\n"))
def test_acts_without_an_amount(line):
    standing, kind, text = line.split(" ", 2)
    assert read(standing, text) == {"type": kind}


@pytest.mark.parametrize("text", ["I accept €640.", "Deal at £640.", "I accept 640 euros.", "How about €700?"])
def test_a_sum_in_another_currency_binds_no_one(text):
    assert sn.read_act(text, 640, unit="$") == {"type": "none"}


def test_a_currency_has_several_names():
    for unit in ("€", "EUR", None):
        assert sn.read_act("I accept 640 euros.", 640, unit=unit) == {"type": "accept"}
    with pytest.raises(sn.InputError, match="unit"):
        sn.read_act("Deal.", 640, unit=1)


def test_every_row_of_a_table_of_terms_is_proposed():
    table = "| Term | Proposal |\n|---|---|\n| Monthly rate | $75 |\n| Contract | 18 months |"
    assert sn.read_act(table, standing_terms=TERMS)["terms"] == TERMS | {"monthly_rate": 75, "contract_months": 18}


def test_a_yes_may_list_the_standing_terms():
    assert sn.read_act("We accept: $90 a month, 24 months, and the $20 credit.", None, TERMS) == {"type": "accept"}


@pytest.mark.parametrize(
    "text",
    [
        "I offer $5. " * 201,
        "I accept, " + "and so on, " * 200,
        "".join(f"I accept, {'o' * n}k. " for n in range(1, 22)),
    ],
    ids=["numbers", "sentence", "yeses"],
)
def test_a_message_too_dense_to_read_in_linear_time_binds_no_one(text):
    assert read_message(text, 640) == Act("none", unsure=True)


def test_a_long_message_of_ordinary_sentences_is_read():
    assert read(640, "The sofa arrived torn, as the photos show. " * 400 + "We propose $700.")["amount"] == 700
