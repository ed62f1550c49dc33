cite-as: none

provisions:
  Baxter-Wray, Calling:
    title: Bidding
    text: >-
      Once the deal is complete, the players look at their cards. Starting on the dealer's left, each in turn passes or
      bids more tricks than anyone so far. If the others all pass, the first to speak must play for one trick, unless
      the double header is agreed. Nobody may bid twice or change a bid.
    mistake: >-
      Forcing the dealer to bid one when all pass. That is Foster's rule, and Baxter-Wray puts it on the first to speak.
  Foster, Bidding:
    title: Bidding, as Foster has it
    text: >-
      Each player in turn, from the dealer's left, passes or raises the bid. A bid names the number of tricks and not
      the suit. Nap ends the bidding, except in some variations. If the rest pass, the dealer must bid at least one, so
      only a misdeal stops a hand being played. Where misère is allowed, it ranks between three and four and has no
      trumps, and its bidder leads. A bid cannot be changed or withdrawn, and nobody bids twice.
  Baxter-Wray, Misery:
    title: Misère
    text: >-
      In this variation the bidder leads, and must win no trick. The suit led is trumps unless it is agreed to have
      none. The bidder must follow suit but need not trump. Misère usually wins or loses three stakes, and a bid of
      three outranks it.
    mistake: Ranking misère above three. That is Foster's order, and not Baxter-Wray's.
  Baxter-Wray, Double Header:
    title: The double header
    text: >-
      In this variation, when everyone passes, the stakes are doubled from the next deal until a bidder wins. It is
      usual to agree as well that the lowest bid is three.
  Baxter-Wray, Wellington:
    title: Wellington
    text: >-
      In this variation a later player may bid Wellington over Nap, also for five tricks. It wins twenty stakes or loses
      ten. Some tables let it win only ten.
  Baxter-Wray, Blücher:
    title: Blücher
    text: >-
      In this variation Blücher may be bid over Wellington. It wins thirty stakes or loses fifteen, though some tables
      let it win only ten. The first bidder cannot open with either bid. Some tables let a Nap bidder who is challenged
      take the higher bid, or else leave it to the challenger. These bids must be agreed before play, and a player who
      insists on one without agreement is in the wrong.

irregularities:
  call-out-of-rotation:
    title: Bid out of turn
    summary: A player bid or passed before it was their turn
    aliases: [bid out of turn, pass out of turn]
    law: ["Baxter-Wray, Calling", "Foster, Bidding"]
    decision: call-out-of-rotation
  insufficient-bid:
    title: Insufficient bid
    summary: A bid was no higher than the last, or was below the agreed lowest
    aliases: [underbid]
    law: ["Baxter-Wray, Calling", "Baxter-Wray, Misery", "Baxter-Wray, Double Header"]
    decision: insufficient-bid
  change-of-call:
    title: Changed or second bid
    summary: A player wants to change a bid, take it back, or bid again
    law: ["Baxter-Wray, Calling", "Foster, Bidding", "Baxter-Wray, Blücher"]
    decision: change-of-call
  inadmissible-call:
    title: Bid that may not be allowed
    summary: Misère, Wellington or Blücher is disputed, or a bid named a suit
    law:
      - Baxter-Wray, Variations
      - Baxter-Wray, Misery
      - Baxter-Wray, Wellington
      - Baxter-Wray, Blücher
      - Foster, Bidding
    decision: inadmissible-call
  passed-out:
    title: Everyone passed
    summary: Nobody wants to bid
    law: ["Baxter-Wray, Calling", "Baxter-Wray, Double Header"]
    decision: passed-out

facts:
  low-bid:
    ask: What was the bid?
    law: ["Baxter-Wray, Calling", "Baxter-Wray, Misery"]
    help: Where misère is played, it is higher than a bid of one or two.
    choices:
      not-higher: A bid no higher than an earlier one
      below-three: One or two tricks, as the first bid or as two over one
      misere-over-three: Misère, after a bid of three or more
      three-over-misere: Three tricks or more, after a bid of misère
  bid-change:
    ask: What does the player want to do?
    choices:
      change: Change or take back a bid or a pass
      second-bid: Bid again after being outbid
      raise-nap: Go up from Nap, because another player has challenged with a higher bid
  doubtful-bid:
    ask: Which bid is in question?
    choices:
      misere: Misère
      wellington: Wellington, after another player's Nap
      blucher: Blücher, after another player's Wellington
      jump: Wellington with no Nap before it, or Blücher with no Wellington
      suit-named: A bid that named the trump suit

decisions:
  insufficient-bid:
    title: Whether a bid is high enough
    rules:
      - id: insufficient.not-higher
        when: {low-bid: not-higher}
        law: ["Baxter-Wray, Calling", "Foster, Bidding"]
        verdict: same
        say: That bid does not beat the earlier one. A player who cannot bid more must pass.
        do: Neither book gives a penalty, or says whether the player may now bid enough. Both forbid changing a bid.
      - id: insufficient.low-but-good
        when: {low-bid: below-three, lowest-bid: one}
        law: Baxter-Wray, Calling
        verdict: same
        say: The bid is good. No lowest bid of three was agreed.
        penalty: [{kind: call-stands, whose: offender}]
      - id: insufficient.below-lowest
        when: {low-bid: below-three, lowest-bid: three}
        law: Baxter-Wray, Double Header
        verdict: same
        say: The lowest bid in this game is three, so that bid is not enough.
        do: The book gives no penalty, and does not say whether the player may now bid three.
      - id: insufficient.misere-over-three
        when: {low-bid: misere-over-three, misere: [trumps, no-trumps]}
        law: ["Baxter-Wray, Misery", "Foster, Bidding"]
        verdict: same
        say: A bid of three or more outranks misère, so the earlier bid is still the highest.
        do: "Foster differs: he ranks misère above three and below four. Neither book gives a penalty."
      - id: insufficient.three-over-misere
        when: {low-bid: three-over-misere, misere: [trumps, no-trumps]}
        law: ["Baxter-Wray, Misery", "Foster, Bidding"]
        verdict: same
        say: Three or more outranks misère, so the bid is good.
        do: "Foster differs: he ranks misère above three and below four."
        penalty: [{kind: call-stands, whose: offender}]
      - id: insufficient.no-misere
        when: {low-bid: [misere-over-three, three-over-misere], misere: not-played}
        law: ["Baxter-Wray, Variations", "Baxter-Wray, Misery"]
        verdict: same
        say: Misère was not agreed before play, so it is no bid in this game. The bid of tricks is the one that counts.
        do: If the table did agree on it, record that in the club's own rules with "adjudicator init".

  change-of-call:
    title: Changing a bid
    rules:
      - id: change-of-call.refused
        law: ["Baxter-Wray, Calling", "Foster, Bidding"]
        verdict: same
        say: Each player speaks once, and may not change it or bid again. What was said first stands.
        penalty: [{kind: call-stands, whose: offender}]
      - id: change-of-call.nap-raised
        overrides: [change-of-call.refused]
        when: {bid-change: raise-nap, nap-may-raise: yes, highest-bid: [wellington, blucher]}
        law: Baxter-Wray, Blücher
        verdict: same
        say: >-
          As agreed, the player who bid Nap may take the higher bid. If that player declines, the challenger plays it.

  inadmissible-call:
    title: Whether a bid is allowed
    rules:
      - id: inadmissible.not-agreed
        when:
          - {doubtful-bid: misere, misere: not-played}
          - {doubtful-bid: [wellington, jump], highest-bid: nap}
          - {doubtful-bid: blucher, highest-bid: [nap, wellington]}
        law: Baxter-Wray, Variations
        verdict: same
        say: That bid belongs to a variation that was not agreed before play, so it is not allowed.
        do: >-
          The book gives no penalty, and does not say whether the player may make another bid instead. If the table did
          agree on the variation, record that in the club's own rules with "adjudicator init".
        penalty: [{kind: cancel-call, whose: offender}]
      - id: inadmissible.misere-allowed
        when: {doubtful-bid: misere, misere: [trumps, no-trumps]}
        law: ["Baxter-Wray, Misery", "Foster, Bidding"]
        verdict: same
        say: >-
          Misère is allowed in this game, unless someone has bid three or more. Its bidder leads, and must win no trick.
        do: "Foster differs: he ranks misère above three and below four."
      - id: inadmissible.wellington-allowed
        when: {doubtful-bid: wellington, highest-bid: [wellington, blucher]}
        law: Baxter-Wray, Wellington
        verdict: same
        say: Wellington was agreed before play, and it stands. The bidder must win all five tricks.
        penalty: [{kind: call-stands, whose: offender}]
      - id: inadmissible.blucher-allowed
        when: {doubtful-bid: blucher, highest-bid: blucher}
        law: Baxter-Wray, Blücher
        verdict: same
        say: Blücher was agreed before play, and it stands. The bidder must win all five tricks.
        penalty: [{kind: call-stands, whose: offender}]
      - id: inadmissible.jump
        when: {doubtful-bid: jump, highest-bid: [wellington, blucher]}
        law: ["Baxter-Wray, Blücher", "Baxter-Wray, Wellington"]
        verdict: same
        say: Wellington can be bid only over Nap, and Blücher only over Wellington. That bid is not allowed.
        do: The book gives no penalty, and does not say whether it counts as the lower bid for five tricks.
        penalty: [{kind: cancel-call, whose: offender}]
      - id: inadmissible.suit-named
        when: {doubtful-bid: suit-named}
        law: ["Foster, Bidding", "Baxter-Wray, Playing the Hands"]
        verdict: same
        say: A bid should name only the number of tricks. Trumps are fixed by the bidder's first lead.
        do: Neither book gives a penalty for naming a suit.

  passed-out:
    title: When everyone passes
    rules:
      - id: passed-out.forced-bid
        when: {double-header: no}
        law: ["Baxter-Wray, Calling", "Foster, Bidding"]
        verdict: same
        say: The player on the dealer's left must play for one trick.
        do: "Foster differs: he makes the dealer bid at least one."
      - id: passed-out.double-header
        when: {double-header: yes}
        law: ["Baxter-Wray, Double Header", "Baxter-Wray, Calling"]
        verdict: same
        say: Nobody plays this hand. The stakes are doubled for the next deal, and stay doubled until a bidder wins.
        do: The book does not say whether stakes that are already doubled are doubled again.

passages:
  call-out-of-rotation:
    id: call-out-of-rotation.silent
    law: ["Baxter-Wray, Calling", "Foster, Bidding"]
    verdict: Neither book gives a penalty or remedy. The table must agree what to do.
    say: Bidding starts on the dealer's left and goes round once. Neither book gives a penalty for speaking out of turn.
    do: They do not say whether the early bid or pass stands, though both forbid changing a bid. Ask the table to agree.
