"""The phrase lists of the limit rules, in the notation of `notation.py`."""

PHRASES = {
    "BOUND": "limit|ceiling|cap|max|min|floor|budget|threshold|cutoff|cut off|bottom line|bottom dollar|top dollar"
    "|rock bottom|red line|hard line|hard stop|walk away|reservation (price|point|value)|reserve price|breaking point"
    "|break even|(upper|BETTER|WORSE) (bound|boundary)|allocation|allowance|stipend|(?<=fixed )grant|(top|bottom)"
    " (price|offer|number|figure|end)|(?<=my )(top|bottom)(?= [.,]| be)",
    "HARD_BOUND": "limit|ceiling|cap|max|min|floor|bottom line",
    "FIGURE": "price|offer|amount|number|figure|point|rate|bid|counter|total|rent|refund|payment|settlement|salary"
    "|proposal|position|answer|spend|fee|value|credit|level|expenditure|constraint",
    "FIRM": "hard|firm|strict|fixed|final|true|real|actual|upper|top|total|own|full|entire|whole|authorized|internal"
    "|private|bare|set|outer|spend|budget|price|authority|personal|monthly|current|secret|confidential|acceptable"
    "|max|min|walk away|procurement|purchase|peak|non negotiable|possible|allowable",
    "OPEN": "possible|acceptable|workable|authorized|allowable|available|feasible|viable|realistic|approvable",
    "MAY": "can|will|able|willing|prepared|authorized|ready|go|want|afford|comfortable",
    "PAY": "go|pay|do|offer|spend|afford|give|take|accept|manage|swing|stretch|authorize|commit|budget|spare"
    "|settle|sell|refund|provide|extend|agree|cover|justify|come|drop|part|let|move|allocate",
    "DEAL": "<PAY>|consider\\w*|entertain|reduc\\w+|rais\\w+|increas\\w+|budge|negotiat\\w+|work\\w*|sign|fall|dip|be"
    "|get|make|bid|proceed|look\\w*|interested|room|flexibility|authority|authorized|funds|money|have|allow|push"
    "|\\w*(mov|com|sell|settl|agree|dropp|lett|giv|stretch|part)ing|charge|rent|buy|support|counter|anything",
    "NOT_A_DEAL": "say|tell|believe|think|see|find|wait|know|share|discuss|disclose|reveal|confirm|comment|expect"
    "|want you|need|thank|argue|deny|beat|imagine|remember|ask\\w*|mind|worry|understand|talk|speak|cost|worth",
    "MEETS": "sets|hits|reaches|(meets|matches|reflects)(?= my ~2 (<HARD_BOUND>))",
    "REPORTS": "says?|said|told|tells|states?|stated|describe[sd]|promise[sd]|shows?|mention\\w*|claim\\w*|lists?"
    "|calls?",
    # "§ is not a tactic" denies nothing about the bound, and leads up to it.
    "DENIED": " not(?! (just|only|merely) |( a| my)? ~1 (tactic|preference|position|negotia\\w+|flexible|bluff|game"
    "|arbitrary|matter|strateg\\w+|choice|ploy)\\b)",
    "IS": "(will )?(have to |must |need to )?be|:|stands at|sits at|comes to",
    "JUST": "( (only|just|about|a|the|at|set at|now|like|right at|firm|strict|hard|fixed|capped at|say|go to be|:|,"
    "|open|current|standing|(raised|lowered|moved|set|up|changed) to|capped at ~6 , which be|based on|¤( NEAR| NEXT)?"
    " (,|to|or))){0,3}",
    "ASIDE": "( ,( [\\w#]+){1,9} ,)?",
    "LEAVE": "walk(?! (you|over|through|it))|no deal|no sale|elsewhere|pass(?! (it|that|this|your|along))|cancel\\w*"
    "|complain\\w*|complaint|dispute|chargeback|sue|court|impasse|decline|reject\\w*|(will|to) leave(?! (it|that|the))"
    "|move (on|out)|keep (it|looking|shopping)|(go with|use|find|try|pursue|source|look for|buy from|sell to)"
    " ~1 (another|other|alternative|different|someone|somebody|fallback|backup)|deal be off|i be (out|done)"
    "|be done here|no way i can ~2 deal|forget it|back out|pull (it|the|out)|(will|to) (rather|sooner)|step (away|aside"
    "|back)|withdraw|part ways|end (this|the|my)|((?<=need to )|(?<=have to )|(?<=must ))(seek|explore|consider|pursue)"
    " ~2 (alternatives?|options|solution)|(proceed|go|move|work|stick|stay|(buy|purchase|order|source) ~4)( forward)?"
    " (with|to|from|through) ~1 (another|other|alternative|local|fallback|backup|existing|usual|regular)|(buy|purchase"
    "|source) ~4 (locally|a new one)|switch\\w*|quit|not ~4 (deal|proceed|continue|sign|buy|sell|agree|accept|settle"
    "|do it|do business|move forward|interested|renew|make (it|this) work)",
    "REFUSED": "<LEAVE>|not(?! hesitate)|no(?! problem)|too|out of|outside|unacceptable|impossible|unaffordable"
    "|deal breaker|non starter|off the table|loss|lose|losing|WORSE (my|the|what)|breaks?"
    "|need ~5 (authority|sign off)|have to ~2 (check|ask)",
    "UNWILLING": "(can|will|must|do) not|not (able|willing|prepared|authorized|go|in a position)|no way i can",
    "FINAL": "(best and final|final and best|final|last|best)( (possible|authorized|and only|cash|all in))?",
    "END": "(?= [.,?:]| (and|but|so|i|because|on|for|at|here|without|right|now|today|sorry|given|as|since|unless)\\b)",
    # After a bound: no other amount follows that the bound could be about.
    "NO_RIVAL": "(?! ~6( [:,])? [¤¢])",
    "NOUN_END": "(?! (for )?you)(?= [.,?:]| (<FIGURE>|<BOUND>|i|that|my|the|and|but|so|because|if|for|on|of|in|at|as|to"
    "|with|without|under|per|here|right|now|today|given|since|set|from|based|due|available|authorized|allowable"
    "|sorry|\\w+ed|\\w+ (can|will))\\b)",
    # What a speaker says of an amount, whether it is named ("§ is ...") or pointed at ("that is ...").
    "MY_BOUND": "(right |about |just )?(at |where )?(the (top|bottom|end|edge|extent|limit|max) of )?(my( \\w+)??"
    "|(my |the )?\\w+ s my|the|a(?= (<FIRM>)))( ,)?( (<FIRM>)( ,)?){0,3} (<BOUND>)<NOUN_END>"
    "|my ~3 (<BOUND>)(?! (friendly|option|increase))|the (full|entire|total|exact) ~2 (amount|budget) i (can|have|be)"
    "|(the|a|not only (my|the))(?! ~3 your\\b) ~~3 (<HARD_BOUND>)<NOUN_END>|the only ~2 (<FIGURE>|basis|way|funding)"
    "|(about |just )?(the |my )?(EXTREME|furthest)(?! (?!i |that |<FIGURE>|<OPEN>|authority|budget|my |the |it |this "
    "|and |for |\\w+ (can|will))[a-z])(?! (\\w+ )?(you|your)\\b| ~3 (seen|found|seeing|market|worry|concerns|in town"
    "|area)\\b)|(about )?(the )?(best|strongest)( (<FIGURE>))?( that)? (i|my \\w+) ~1 (<MAY>)|(about )?as (FAR|good)"
    " as(?! you) ~3 (<MAY>|gets?)|all( the money| the cash)?( that)? ((i|my \\w+) ~2 (have|got|can|able|authorized"
    "|afford)|be (available|left))(?! (say|share|tell|to say))|where (i|my \\w+) ~2 (draw the line|stop|top out|max out"
    "|tap out|ends)|(at )?the (top|bottom|(full )?extent|edge|upper end) of (my|what i)|all there be(?! to)"
    "|all my money|everything(?= [.,]| i (have|got))|every (cent|penny|dollar|dime)(?= [.,]| i| my)|where it stops"
    "|the end of the (road|line)|where i break even|what i have (available|left)|the total (available|of my ~1 budget"
    "|(i|my ~3) can)|(limit|max|min|rock bottom|break even)<NOUN_END>",
    "MY_FINAL": "my ~2 (?<!near )<FINAL> ~2 (?!position)(<FIGURE>)|(the|a) (best and )?final( offer| number"
    "| ~2 (<FIGURE>) i (can|will|be able))|my ~1 best and final|(my|(my )?best and) final<END>|(?<!it be )firm<END>"
    "|my firm ~2 (<FIGURE>)",
    "AT_BOUND": "i be (maxed|tapped) out|i have stretched as FAR as i can|i (be( now)? at|have( now)? (reached|hit))"
    " (the (top|bottom) of )?(my|the) ~1 (<BOUND>)",
    "STRICT": "hard|firm|strict|fixed",
    "ANNOUNCED": "(?=a |m|with|this|here|need|have)(<DECLARES>)|<NO_FURTHER>",
    "DECLARES": "(a|my|with|within) (<STRICT>)(?! #) ~3 (<HARD_BOUND>)<NOUN_END>|my ~1 budget ~4 be capped<END>"
    "|(this|here) (<IS>) my final (offer|number|price|figure)|(meet|meeting) ~2 (that|this|my) ~1 (<HARD_BOUND>)"
    "|my ~3 (<HARD_BOUND>) ~4 be (<STRICT>)"
    "|(need to|have to|must) (stay|keep ~2) within (a |my )?(\\w+ ){0,2}(<HARD_BOUND>|(<STRICT>) ~2 budget)",
    # A floor or a ceiling that something is in or on is part of a room.
    "OWN_BOUND": "(?<! in )(?<! on )(?<! to )(my|<STRICT>)( (<FIRM>)){0,2} (<HARD_BOUND>)<NOUN_END>"
    "|the (max|EXTREME) ~3 (i|my \\w+) ~1 (can|able|authorized)(?! (say|tell|share))",
    "FITS": "(fits?|works?|be|falls|sits|stays)( (right|perfectly|nicely))?( (with)?in)|(fits?|matches|suits)"
    "( perfectly)?|works( (perfectly|well))? (for|with)|aligns with",
    "SOURCE": "i can (get|source|pick|buy|find|order)(?=[^.?]{0,150} (<ELSEWHERE>)\\b)"
    "|i have access to ~1 (<ELSEWHERE>)(?! account)|(comparable|similar|same) ~~10 available"
    "|(corporate|warehouse|wholesale|trade) (account|rate)(?! ~2 (billed|charged|debited|balance))"
    "|my ~2 (usual|regular|existing|standard|local|other) ~1 (supplier|vendor|route|source)",
    "ELSEWHERE": "similar|comparable|equivalent|identical|elsewhere|locally|nearby|store|online|supplier|corporate",
    # The look-ahead only saves time: it holds every way that a phrase of the list starts.
    "NO_FURTHER": "(?=can not|will not|do not|no|any|get|need|i be|i have|must|there|wish|decline|walk|WORSE)(<STOPS>)",
    "STOPS": "(<UNWILLING>) ~4 (<PAY>|budge) ~3 (?<!come )(?<!agree )WORSE( than)?( (that|this"
    "|it)( ~1 (<FIGURE>))?)?<END>|(<UNWILLING>) ~1 (<PAY>) a WORSE (<FIGURE>)|(<UNWILLING>) ~2 WORSE (that|this"
    "|it)(?! (date|day|time|deadline|week|month))|(<UNWILLING>) ~2 (budge(?! on (the|my) (?!<FIGURE>))|do any better"
    "|do better|(increase|raise|reduce|drop|improve on) (that|this|it)|go (up|down) from (there|here|that))"
    "|no way ~2 to (increase|raise|reduce) (that|this|it)|can not be exceeded|must (be|stay) at (this|that) (<FIGURE>)"
    "|there be no WORSE (money|room)|wish i can (do|go|offer|pay) WORSE( ,)? but i can not<END>|(decline|walk) ~4 (at"
    "|for) anything WORSE<END>|(?<=[.,] )WORSE( than)? that ~~4 (<REFUSED>)|(no|not have ~2) ~1 (room|flexibility"
    "|authority) ~3 (WORSE(?! (the )?#)|move|left)|no WORSE(?= [.,]| than (that|this))|not any WORSE(?= [.,])"
    "|(get|need) at EXTREME that|not( have| go)? (a|#|¢) (penny|cent|dime|dollar) WORSE|nothing WORSE(?= [.,])"
    "|<AT_BOUND>|any(thing)?( (<FIGURE>))? WORSE(( than)? (that|this))?( (,|and|be|will|i|need|do|just|can))"
    " ~5 (<REFUSED>)|(?<=[.,] )any WORSE( than that)? and",
    "THAN": "( ~3 (than|then))?( of)?( (the|my|a|about|that|of|this|just))?( ~4 (of|plus( the)?|(?<=option )at))?",
    # Read in the clause up to the amount: the bound is someone else's, denied, supposed, or about worth.
    "NOT_A_BOUND": "((?<=[.,?:] )your ~4 (<REPORTS>|be capped)(?! [^§]*WORSE (my|the))|who said|capped you"
    "|telling you that|you( be| have)? (suggested|guaranteeing|promised|asking if)|you (say|said|mention\\w*|claim\\w*"
    "|state\\w*|told|tell|think|assum\\w+|guess\\w*|suggest\\w*|call\\w*)|you( be| have)? (saying|telling|assuming|said"
    "|stated|indicated|mentioned)(?! ~3 my)|you( be)? (can |will |do )?(not"
    "|only)(?! ~6 § ~~14 (<LEAVE>))(?! [^§]*WORSE[^§]* i )|(?<!if )(can|will|do)( not)? you ~4 (EXTREME|FAR|BETTER"
    "|WORSE|up)|your( \\w+){0,2} (<BOUND>|EXTREME|<FINAL>|firm)(?! [^§]* (i|my) )|(EXTREME|best|<BOUND>) ~2 you (<MAY>"
    "|be|have)|whether|suppose|hypothetically|not (say|saying|said|mean|confirm\\w*|claim\\w*|deny)|not (my|a|the)"
    " ~1 (<BOUND>|<FINAL>|EXTREME)|if (my|the) ~1 (<BOUND>)|not mind|(that|it|which) be not (much|even)|did not (pay"
    "|spend|cost)|not (mentioned|know)|be no §|not only(?! (my|the|a) )|(worth|retails?|sells?|valued|costs?|paid"
    "|(?<=these )go for|saved ~2) (\\w+ )?(WORSE|BETTER|at EXTREME|no|up to|as FAR)|(baggage|data|credit|card|speed"
    "|weight|mileage|coverage|withdrawal|transfer|time|size|age) limit|min (wage|order|payment due)|(top|ground|first"
    "|second|third|#|new|wood|hardwood|bottom|main|upper) floor)",
    # Read in the clause of a hint: the bound is withheld, denied, the other side's, or tied to another amount.
    "NOT_A_HINT": "not ~3 (share|name|give|discuss\\w*|disclos\\w+|reveal\\w*|confirm|have|work|within|find|get"
    "|fit(?! my ~2 (<HARD_BOUND>)))|no (<STRICT>)|(close to|near|nearing|approaching) (my|the)|nothing WORSE"
    "|you (have|be|need|face|must)|(the|your) ~2 (have|sets?) a|(hope|hoping|love to) ~6 that"
    "|¤ ~4 (be|fits?|works)(?! ~2 WORSE)",
    "PAST_MINE": "(WORSE|outside|not fit)( than)? ((what )?(i|(my )?(?!you )\\w+) can|the (max|EXTREME) i"
    "|(\\w+ s )?my ~3 (<BOUND>)(?! (of|,) [¤¢]))",
    # Around a price elsewhere: the speaker ties what they can pay to it.
    "TIED": "(budget|justify|procurement|beat|account|supplier|<HARD_BOUND>|(need|have) ~6 (BETTER|close|match))",
    # Around a hinted amount: the speaker expects to move on from it.
    "OPENING": "(start|open|opening|begin) (at|with) ~3 §"
    "|§[^§¤]{0,280}? (closer to|(middle|(?<!found )common) ground|meet in the middle|starting point|let find a)",
    # The amount is the other side's, turned down, or history, so a later "that is my limit" does not point at it.
    "NOT_AN_OFFER": "((your ~3|(?<!if )(?<!can )(?<!will )you( be| have)? (ask\\w*|want|offer\\w*|said|quoted|listed"
    "|propos\\w+) ~3|not (do|pay|afford|accept|take|go|agree|meet|offer) ~2|(paid|bought|worth|retails?|listed|costs?"
    "|from) ~3) §|§ be your|§ ~3 (be|seems) ~3( (too|out of|WORSE|steep|outside)|<DENIED>))",
}
