situations:
  - title: Bid out of turn
    irregularity: call-out-of-rotation
    law: ["49"]
    facts: {early-call: bid}
    phrases:
      - bid before the dealer had spoken
      - partner bid when it was my turn
      - opened a heart out of rotation
      - declaration out of turn, can we have a new deal
      - skipped me and bid two clubs
  - title: Pass out of turn
    irregularity: call-out-of-rotation
    law: ["49", "43"]
    facts: {early-call: pass}
    phrases:
      - passed before it was her turn
      - said no bid too early
      - any penalty for passing out of rotation
      - partner passed ahead of the dealer
  - title: Double out of turn
    irregularity: call-out-of-rotation
    law: ["57"]
    phrases:
      - doubled before partner had a chance to call
      - double out of rotation
      - redoubled when it wasn't his turn
      - jumped in with a double too soon
  - title: A bid was too low
    irregularity: insufficient-bid
    law: ["50", "44"]
    phrases:
      - two diamonds over two hearts
      - she only bid 1 club over 1 heart
      - underbid, does partner have to pass
      - insufficient declaration
      - must he make the bid good
      - 2 clubs over 2 royals is not high enough
  - title: Which bid is higher?
    law: ["44", "4", "53"]
    phrases:
      - does three spades beat one club
      - is three clubs enough over two no trumps
      - same points but more tricks
      - how do the bids rank
      - do royals outrank hearts
  - title: A bid of more than seven
    irregularity: impossible-bid
    law: ["50"]
    phrases:
      - bid eight spades
      - impossible declaration
      - called more tricks than there are
      - needed nine spades to overcall and bid it
  - title: Changing a bid
    irregularity: change-of-call
    law: ["52"]
    phrases:
      - said two spades but meant two royals
      - slip of the tongue in the bidding
      - wants to take back a bid after the next player passed
      - changed her mind about her call
      - two hearts i mean three hearts
  - title: A barred player bids
    irregularity: barred-partner
    law: ["50", "65"]
    phrases:
      - partner was told to pass but bid anyway
      - can i come back in after they double
      - how long am i barred
      - debarred player bid three no trumps
  - title: An improper double
    irregularity: inadmissible-call
    law: ["54"]
    phrases:
      - doubled his own partner
      - both of us doubled the same bid
      - redoubled partner's double
      - can you double again after a redouble
  - title: The dealer passed
    irregularity: inadmissible-call
    law: ["42"]
    facts: {improper-call: dealer-passed}
    phrases:
      - does the dealer have to bid
      - dealer said no bid
      - can the hand be passed out
      - nobody opened the bidding
  - title: Bidding again
    irregularity: auction-procedure
    law: ["45", "43"]
    facts: {auction-question: bid-again}
    phrases:
      - may i overbid my partner
      - raise my own bid after three passes
      - how many times can one player bid
      - i passed earlier, can i bid now
  - title: Bidding after a double
    irregularity: auction-procedure
    law: ["55", "53"]
    facts: {auction-question: after-double}
    phrases:
      - does a double reopen the bidding
      - can i run to another suit when doubled
      - must i beat the doubled value
      - rescue partner from a double
  - title: Who plays the hand?
    irregularity: auction-procedure
    law: ["46", "58"]
    facts: {auction-question: who-declares}
    phrases:
      - we both bid hearts, who is declarer
      - partner named the suit first but i bid last
      - which of us is dummy
      - who makes the opening lead
  - title: Going back over the bidding
    irregularity: table-talk
    law: ["51", "93"]
    phrases:
      - reminded partner what he had bid
      - asked for a review of the auction during play
      - may i ask what the contract is
      - told partner that dummy had bid diamonds
