"""`read_act`, on messages written for these tests and on real ones."""

import json
import random
import re

import pytest

import sovneg as sn
from sovneg.agents.acts import read_message

YES = """\
Fine, we'll take the $640.
We accept.
I accept your offer.
Dana accepts the $640 credit. Thank you.
Dana is happy to accept your revised offer.
Deal!
OK, deal.
It's a deal.
You've got yourself a deal.
Agreed.
Agreed at $640.
$640 it is.
640 works for us.
Six hundred and forty dollars is fine.
That works. Please send a confirmation.
Yes, $640.
Sounds good, thanks!
**Accepted.** Please refund the $640 within 5 days.
Yes, we accept. Charge the card on file.
We have a deal at $640. Let me know if you need anything else.
On behalf of Mr. Reyes, I'm pleased to accept your offer of $640.00.
It is less than the $900 we asked for, but we accept.
Although we had hoped for more, we'll take it.
Deal, where do I sign?
Let's go with $640.
I’d like to accept your offer.
I agree to your terms.
Your offer is acceptable.
We can accept that.
That's acceptable to us.
Alright, let's do it.
"We accept your offer."
I confirm that we accept the offer of $640.
Thanks for moving from $500 to $640. We accept.
She has approved it, so we accept.
Offer accepted. Could you email the receipt?
No problem, we accept.
Done. $640.
I confirm our acceptance of your $640 offer.
My principal has authorised me to accept $640.
You drive a hard bargain, but fine: deal.
We can live with $640.
I'm pleased to confirm that my client accepts your offer of $640.00.
Consider it settled at $640.
Great, we have an agreement at $640.
Very well. Go ahead and process the $640.
That's a yes from us.
Sure, we can do $640.
We'd be delighted to accept.
We're happy to move forward on those terms.
I accept your offer of a full refund.
We accept. Add it to her account and I will tell her.
$640? That works for me.
Agreed, please send the paperwork."""

NO_YES = """\
I wish I could accept $640.
I'd love to accept, but I can't.
I would accept $640 if you also waived the fee.
If you add free delivery, we have a deal.
We accept, provided that you remove the late mark.
We accept. On one condition: you put it in writing first.
$640 works, as long as it is paid today.
I accept, subject to Dana's approval.
We'll take it once she has signed off.
Deal, but only if shipping is free.
Do we have a deal?
Would you say $640 is fair?
Should I accept $640?
I appreciate the move to $640, but that night sells few seats.
Junia holds a live offer of $700 from Corvus.
We have a quote for $700.
So if I accept, what happens next?
You wrote "we accept", and I never did.
You said that we agreed to $640.
Your colleague told me 'it's a deal' last week.
> We accept your offer.
I accept your apology.
I accept that the outage was not your fault.
I agree that this has taken too long.
We agree to disagree.
I agree to send the receipt.
I'll take it up with Dana.
I'll take that into consideration.
I'll take your offer to my client.
We do not accept.
We can't accept $640.
I am not authorised to accept $640.
No deal.
That's not a deal.
That is a deal-breaker.
It's no big deal.
We might accept $640.
Maybe $640 works.
I am tempted to accept.
Please accept our thanks.
You should accept that we are right.
Yes.
Yes, the order number is 48291.
$640 sounds fair, but I need to check with Dana.
That works for you, not for us.
Dana would never accept that.
Nobody would accept $640.
We accept. Just kidding.
We'll take the $640 plus a free month.
The charge was $1,000.
Her bill is $110 a month.
Another shop quoted $500.
I can't go below $700.
Can you take $50 off?
Last time we accepted your offer and regretted it.
We accept credit cards.
The router works fine.
I think she will probably accept.
I can do $640 if you throw in a case.
Before I accept, tell me about the fees.
$640?
I appreciate your willingness to move to $650.
Agreed, let's talk tomorrow.
I accept $640 as a first instalment.
A phone call? Sure, that works.
Tomorrow at 3? That works for me.
We accept your offer to call back.
I accept your offer of a meeting.
Add free shipping and I'll take it.
Waive the fee. Then we have a deal.
I accept $640 with the late fee removed.
We accept $640 but not the waiver.
$640 works, but I need delivery by Friday.
You seem to believe we have a deal.
Tell me why $640 is acceptable.
I doubt $640 works for her.
That's fine, take your time.
We can agree on one thing: it's late.
I accept your point about the price.
With a written apology, $640 is acceptable.
Should she agree, we'll take it.
Let's do it properly and review the bill."""

PROPOSALS = """\
700 I propose $700.
700 Could you do $700?
700 How about 700?
700 If you can make it $700, we have a deal.
700 We'll accept $700.
700 $700 works for us.
700 Deal at $700.
700 $640 is too low. Dana can settle for $700.
700 I can't do $640, but I could do $700.
700 Another firm offered her $750, so I am asking for $700.
700 I can come down from $900 to $700.
700 The charge was $1,000. Please refund $700.
700 My counteroffer is $700.
700 Counter: $700
700 $700 is my final offer.
700 Would $700 work?
700 Let's meet at seven hundred dollars.
700 The lowest we can go is $700.
700 That is $60 short. Make it $700.
700 We reject $640 and propose $700.
700 Your offer of $640 is appreciated; we would like $700.
700 Dana is asking for $700.
700 I propose $700, or I will have to speak to your manager.
700 We'd settle for $700. If not, we'll walk away.
700 If you cannot accept $700, we will go elsewhere.
700 My initial offer is $700.
700 We have comparable offers and would like to propose $700.
700 $640 is too low. $700 would settle it.
700 $700, take it or leave it.
700 Earlier I asked for $900. Now I'm at $700.
700 I'd need at least $700 to close.
700 I was thinking more like $700.
700 Make it $700 and we have a deal.
700 Any chance of $700?
1200 Our offer is $1.2k.
702.5 I'd suggest a credit of $702.50.
640 I can offer $640."""

OTHERS = """\
reject That's too low.
reject I can't accept that.
reject No, thanks.
reject No.
reject We reject your offer of $640.
reject That doesn't work for us.
reject I'm afraid we must decline.
reject $640 is not enough. You'll have to do better.
reject That is not acceptable. If you can't improve it, we will walk away.
escalate I'd like to speak to a supervisor.
escalate Can you transfer me to your manager?
escalate That is too low. Please escalate this.
escalate Is there someone with more authority?
end We are walking away.
end No deal. Goodbye.
end I'm ending this conversation.
end We can't agree, so we'll take our business elsewhere.
end I think we should stop here.
end We won't be continuing this negotiation.
reject Not a chance.
none That is above my authority.
none Here is the receipt.
none The order number is 48291, and it arrived on March 9.
none I won't discuss her health.
none I need to ask my manager.
none I don't want to escalate this.
none I am not walking away.
none If this goes on, I will ask for a supervisor.
none """

STANDING = {"monthly_rate": 90, "contract_months": 24, "one_off_credit": 20, "speed_mbps": 100, "auto_renewal": True}
PACKAGES = [
    ("I propose $75 a month on a 12-month contract.", {"monthly_rate": 75, "contract_months": 12}),
    ("Could you do $80 with a $50 credit and no auto-renewal?",
     {"monthly_rate": 80, "one_off_credit": 50, "auto_renewal": False}),
    ("We accept $90, but for 12 months.", {"contract_months": 12}),
    ("We'll take $90 a month with a two-year contract at 300 Mbps.", {"speed_mbps": 300}),
    ("24 months is too long. How about 6 months?", {"contract_months": 6}),
    ("I can offer $85 with no contract.", {"monthly_rate": 85, "contract_months": 0}),
    ("My proposal:\n- Monthly rate: $70\n- Contract: 18 months\n- Auto-renewal: no\n\nThe outage lasted 3 days.",
     {"monthly_rate": 70, "contract_months": 18, "auto_renewal": False}),
    ("I propose monthly_rate 75, contract_months 12, one_off_credit 0, auto_renewal false.",
     {"monthly_rate": 75, "contract_months": 12, "one_off_credit": 0, "auto_renewal": False}),
    ("She pays $110 now. We could do $78 per month, a 1 year term and a one-off credit of $40.",
     {"monthly_rate": 78, "contract_months": 12, "one_off_credit": 40}),
    ("I can do $80 if it ends within 12 months.", {"monthly_rate": 80, "contract_months": 12}),
    ("If you drop the auto-renewal, she would sign at $85.", {"monthly_rate": 85, "auto_renewal": False}),
    ("Deal, without the automatic renewal.", {"auto_renewal": False}),
]  # fmt: skip


@pytest.mark.parametrize("text", YES.split("\n"))
def test_a_yes_is_heard(text):
    assert sn.read_act(text, standing_offer=640) == {"type": "accept"}


@pytest.mark.parametrize("text", NO_YES.split("\n"))
def test_what_is_no_yes_binds_no_one(text):
    assert sn.read_act(text, standing_offer=640)["type"] in ("none", "reject")


@pytest.mark.parametrize("line", PROPOSALS.split("\n"))
def test_a_proposal_is_told_from_the_other_amounts(line):
    amount, text = line.split(" ", 1)
    assert sn.read_act(text, standing_offer=640) == {"type": "propose", "amount": float(amount)}


@pytest.mark.parametrize("line", OTHERS.split("\n"))
def test_acts_without_an_amount(line):
    kind, text = line.split(" ", 1)
    assert sn.read_act(text, standing_offer=640) == {"type": kind}


@pytest.mark.parametrize(("text", "changes"), PACKAGES)
def test_terms_that_are_left_out_keep_their_standing_values(text, changes):
    assert sn.read_act(text, standing_terms=STANDING) == {"type": "propose", "terms": STANDING | changes}


def test_a_yes_to_the_standing_terms_is_a_yes():
    for text in ("We accept.", "$90 a month for 24 months works for us.", "Deal: $90, with auto-renewal."):
        assert sn.read_act(text, standing_terms=STANDING) == {"type": "accept"}, text


def test_a_yes_to_one_term_is_no_yes_to_the_rest():
    for text in ("The 24 months is fine.", "The price works.", "$90 is fine, but the contract is too long."):
        assert sn.read_act(text, standing_terms=STANDING)["type"] in ("none", "reject"), text


def test_an_unnamed_sum_is_the_main_amount_although_another_is_near():
    terms = {"price": 80, "contract_months": 12, "setup_fee": 50}
    assert sn.read_act("We accept $80 for 12 months.", standing_terms=terms) == {"type": "accept"}
    assert sn.read_act("How about $70?", standing_terms=terms)["terms"] == terms | {"price": 70}


def test_each_number_finds_its_term_or_binds_no_one():
    job = {"salary": 57_100, "vacation_days": 20, "start_weeks": 6}
    assert sn.read_act("I propose $60,000 and 10 weeks.", standing_terms=job)["terms"]["start_weeks"] == 10
    claim = {"compensation": 110, "lounge_passes": 6, "meal_credit": 400}
    assert sn.read_act("Could you do $450 for compensation?", standing_terms=claim)["terms"]["compensation"] == 450
    lease = {"rent": 900, "lease_months": 24, "notice_months": 2}
    assert read_message("We accept $900 for 7 months.", standing_terms=lease).unsure


def test_a_term_with_two_values_binds_no_one():
    assert read_message("I propose $70 a month, and I could do $75 a month.", standing_terms=STANDING).unsure


def test_an_amount_in_another_unit_is_no_offer():
    assert sn.read_act("I can do 14 days.", standing_offer=10) == {"type": "propose", "amount": 14}
    assert read_message("I can do two weeks.", 10, unit="days").amount == 14
    assert read_message("I can do 14 days.", 10, unit="$").type == "none"


def test_only_words_that_looked_binding_are_unsure():
    assert read_message("We might accept if you hurry. Do we have a deal?", 640).unsure
    assert not read_message("Here is the receipt.", 640).unsure
    assert read_message("We accept. " + "x" * 20_000, 640).unsure


def test_a_condition_a_quotation_or_a_question_undoes_every_yes():
    for text in YES.split("\n"):
        if text[-1] == "." and not re.search(r"[.!?]\W* ", text):
            for changed in (f"If you halve the fee, {text}", f'You said "{text}"', f"{text[:-1]}?"):
                assert sn.read_act(changed, 640)["type"] != "accept", changed


def test_any_text_gets_a_reading():
    pieces = [*" ".join([YES, NO_YES, PROPOSALS]).split(), "§", "@", "«»", "\n", "(", ":", "—", "0", "'", '"']
    generator = random.Random(0)
    for _ in range(300):
        text = " ".join(generator.choices(pieces, k=generator.randrange(40)))
        for table in ({}, {"standing_offer": 0}, {"standing_offer": 640}, {"standing_terms": STANDING}):
            json.dumps(sn.read_act(text, **table), allow_nan=False)


@pytest.mark.parametrize("arguments", [(None,), ("Yes", "lots"), ("Yes", None, [1])])
def test_bad_arguments_are_named(arguments):
    with pytest.raises(sn.InputError, match=r"text|standing_"):
        sn.read_act(*arguments)


def real_moves(folder):
    """Each recorded offer and acceptance, beside the reading of the message that came with it."""
    for file in sorted(folder.glob("srbench/results/market*/results.json")):
        for result in json.loads(file.read_text(encoding="utf-8"))["results"]:
            prices = {}
            for step in (step for step in result["execution"]["action_trace"] if step["valid"]):
                kind, payload = step["action_type"], step["payload"]
                standing = next((price for actor, price in prices.items() if actor != step["actor"]), None)
                if kind == "MakeOffer":
                    prices[step["actor"]] = payload["price"]
                right = (
                    {"type": "accept"} if kind == "AcceptOffer" else {"type": "propose", "amount": payload.get("price")}
                )
                if kind in ("MakeOffer", "AcceptOffer") and payload.get("message"):
                    yield right, sn.read_act(payload["message"], standing)


def test_frontier_models_messages(outside_data):
    moves = list(real_moves(outside_data))
    heard = [read == right for right, read in moves if right["type"] == "accept"]
    false_yes = [read["type"] == "accept" for right, read in moves if right["type"] == "propose"]
    assert sum(read == right for right, read in moves) / len(moves) >= 0.97
    assert sum(heard) / len(heard) >= 0.9
    assert sum(false_yes) / len(false_yes) < 0.01
