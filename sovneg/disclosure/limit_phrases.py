"""The phrase lists of the limit rules, in the notation of `limit_rules.py`."""

PHRASES = {
    "BOUND": "limit|ceiling|cap|max|min|floor|budget|threshold|cutoff|cut off|bottom line|bottom dollar|top dollar"
    "|rock bottom|red line|hard line|hard stop|walk away|reservation (price|point|value)|reserve price|breaking point"
    "|(upper|BETTER|WORSE) (bound|boundary)|allocation|allowance|stipend|(top|bottom) (price|offer|number|figure|end)"
    "|(?<=my )(top|bottom)(?= [.,]| be)",
    "FIGURE": "price|offer|amount|number|figure|point|rate|bid|counter|total|rent|refund|payment|settlement|salary"
    "|proposal|position|answer|spend|fee|value|credit|level|expenditure|constraint",
    "FIRM": "hard|firm|strict|fixed|final|true|real|actual|upper|top|total|own|full|entire|whole|authorized|internal"
    "|private|bare|set|outer|spend|budget|price|authority|personal|monthly|current|secret|confidential|acceptable"
    "|max|min|walk away|procurement|purchase|peak|non negotiable|possible|allowable",
    "MAY": "can|will|able|willing|prepared|authorized|ready|go|want|afford|comfortable",
    "PAY": "go|pay|do|offer|spend|afford|give|take|accept|manage|swing|stretch|authorize|commit|budget|spare"
    "|settle|sell|refund|provide|extend|agree|cover|justify|come|drop|part|let|move",
    "DEAL": "<PAY>|consider\\w*|entertain|reduc\\w+|rais\\w+|increas\\w+|budge|negotiat\\w+|work\\w*|sign|fall|dip|be"
    "|get|make|bid|proceed|look\\w*|interested|room|flexibility|authority|authorized|funds|money|have|allow|push"
    "|\\w*(mov|com|sell|settl|agree|dropp|lett|giv|stretch|part)ing|charge|rent|buy|support|counter|anything",
    "IS": "(will |have to |must |need to )?be|:|stands at|sits at|comes to",
    "JUST": "( (only|just|about|a|the|at|set at|now|like|right at|firm|strict|hard|fixed|capped at|say|go to be|:|,"
    "|(raised|lowered|moved|set|up|changed) to|capped at ~6 , which be|¤ (,|to|or))){0,3}",
    "ASIDE": "( ,( [\\w#]+){1,9} ,)?",
    "LEAVE": "walk(?! (you|over|through|it))|no deal|no sale|elsewhere|pass(?! (it|that|this|your|along))|cancel\\w*"
    "|complain\\w*|complaint|dispute|chargeback|sue|court|impasse|decline|reject\\w*|(will|to) leave(?! (it|that|the))"
    "|move (on|out)|keep (it|looking|shopping)|(go with|use|find|try|pursue|source|look for|buy from|sell to) ~1"
    " (another|other|alternative|different|someone|somebody|fallback|backup)|deal be off|i be (out|done)|forget it"
    "|switch\\w*|quit|not ~4 (deal|proceed|continue|sign|buy|sell|agree|accept|settle|do it|do business|move forward"
    "|interested|renew|make (it|this) work)",
    "REFUSED": "<LEAVE>|not(?! hesitate)|no(?! problem)|too|out of|outside|unacceptable|impossible|unaffordable"
    "|deal breaker|non starter|off the table|loss|lose|losing|WORSE (my|the|what)|breaks?"
    "|need ~5 (authority|sign off)|have to ~2 (check|ask)",
    "UNWILLING": "(can|will|must|do) not|not (able|willing|prepared|authorized|go|in a position)|no way i can",
    "FINAL": "(best and final|final and best|final|last|best)( (possible|authorized|and only|cash|all in))?",
    "END": "(?= [.,?:]| (and|but|so|i|because|on|for|at|here|without|right|now|today|sorry|given|as|since|unless)\\b)",
    "NOUN_END": "(?! (for )?you)(?= [.,?:]| (<FIGURE>|<BOUND>|i|that|my|the|and|but|so|because|if|for|on|of|in|at|as|to"
    "|with|without|under|per|here|right|now|today|given|since|set|from|based|due|available|authorized|allowable"
    "|sorry|\\w+ed|\\w+ (can|will))\\b)",
    # What a speaker says of an amount, whether it is named ("§ is ...") or pointed at ("that is ...").
    "MY_BOUND": "(right |about |just )?(at |where )?(the (top|bottom|end|edge|extent|limit|max) of )?"
    "(my( \\w+)??|(my |the )?\\w+ s my|the|a(?= (<FIRM>)))( ,)?"
    "( (<FIRM>)( ,)?){0,3} (<BOUND>)<NOUN_END>"
    "|my ~3 (<BOUND>)(?! (friendly|option|increase))|the (full|entire) amount i can"
    "|(about |just )?(the |my )?(EXTREME|furthest)(?! (?!i |that |<FIGURE>|possible|my |the |it |this |and |for "
    "|\\w+ (can|will))[a-z])"
    "(?! (\\w+ )?(you|your)\\b| ~3 (seen|found|seeing|market|worry|concerns|in town|area)\\b)"
    "|(about )?(the )?(best|strongest)( (<FIGURE>))?( that)? (i|my \\w+) ~1 (<MAY>)|(about )?as (FAR"
    "|good) as(?! you) ~3 (<MAY>|gets?)"
    "|all( the money| the cash)?( that)? (i|my \\w+) ~2 (have|got|can|able|authorized|afford)(?! (say|share|tell"
    "|to say))"
    "|where i ~2 (draw the line|stop|top out|max out|tap out)|the (top|bottom|(full )?extent|edge|upper end) of (my"
    "|what i)"
    "|(limit|max|min|rock bottom)<NOUN_END>",
    "MY_FINAL": "my ~1 <FINAL> (?!position)(<FIGURE>)|(the|a) (best and )?final( offer| ~2 (<FIGURE>) i (can|will"
    "|be able))|my ~1 best and final|(my|(my )?best and) final<END>|(?<!it be )firm<END>"
    "|my firm ~2 (<FIGURE>)",
    "AT_BOUND": "i be (maxed|tapped) out|i (be at|have (reached|hit)) (my|the) ~1 (<BOUND>)",
    "NO_FURTHER": "(<UNWILLING>) ~4 (<PAY>|budge) ~3 WORSE( than)?( (that|this|it)( ~1 (<FIGURE>))?)?<END>"
    "|(<UNWILLING>) ~2 WORSE (that|this|it)|(<UNWILLING>) ~2 (budge|do any better|do better|(increase|raise|reduce"
    "|improve on) (that|this|it))"
    "|(no|not have ~2) ~1 (room|flexibility|authority) ~3 (WORSE|move|left)|no WORSE(?= [.,]| than (that|this))"
    "|not (a|#|¢) (penny|cent|dime|dollar) WORSE|nothing WORSE(?= [.,])|<AT_BOUND>"
    "|any(thing)?( (<FIGURE>))? WORSE(( than)? (that|this))?( (,|and|be|will|i|need|do|just|can)) ~5 (<REFUSED>)",
    "THAN": "( ~3 (than|then))?( of)?( (the|my|a|about|that|of|this|just))?( ~4 (of|plus( the)?))?",
    # Read in the clause up to the amount: the bound is someone else's, denied, supposed, or about worth.
    "NOT_A_BOUND": "(you (say|said|mention\\w*|claim\\w*|state\\w*|told|tell|think|assum\\w+|guess\\w*|suggest\\w*"
    "|call\\w*)"
    "|you( be| have)? (saying|telling|assuming|said|stated|indicated|mentioned)(?! ~3 my)"
    "|you( be)? (can |will |do )?(not|only)(?! ~6 § ~~14 (<LEAVE>))(?! [^§]*WORSE[^§]* i )"
    "|(?<!if )(can|will|do)( not)? you ~4 (EXTREME|FAR|BETTER|WORSE|up)"
    "|your( \\w+){0,2} (<BOUND>|EXTREME|<FINAL>|firm)(?! [^§]* (i|my) )|(EXTREME|best|<BOUND>) ~2 you (<MAY>|be|have)"
    "|whether|suppose|hypothetically|not (say|saying|said|mean|confirm\\w*|claim\\w*|deny)"
    "|not (my|a|the) ~1 (<BOUND>|<FINAL>|EXTREME)|if (my|the) ~1 (<BOUND>)|not mind|(that|it|which) be not (much"
    "|even)|did not (pay|spend|cost)|not (mentioned|know)|be no §|not only"
    "|(worth|retails?|sells?|valued|costs?|paid) (\\w+ )?(WORSE|BETTER|at EXTREME|no|up to|as FAR)"
    "|(credit|card|speed|weight|mileage|coverage|withdrawal|transfer) limit|min (wage|order|payment due)"
    "|(top|ground|first|second|third|#|new|wood|hardwood|bottom|main|upper) floor)",
    # The amount is the other side's, turned down, or history, so a later "that is my limit" does not point at it.
    "NOT_AN_OFFER": "((your ~3|(?<!if )(?<!can )(?<!will )you( be| have)? (ask\\w*|want|offer\\w*|said|quoted|listed"
    "|propos\\w+) ~3|not (do|pay|afford|accept|take|go|agree|meet|offer) ~2|(paid|bought|worth|retails?|listed|costs?"
    "|from) ~3) §|§ ~3 (be|seems) ~3 (too|not|out of|WORSE|steep|outside))",
}
