provisions:
  "28":
    title: Calls that count as in rotation
  28A:
    text: A call at the right-hand opponent's turn counts as in rotation if the law obliges that opponent to pass.
    mistake: Stretching this to an opponent who is obliged to repeat a bid. It covers only a compulsory pass.
  28B:
    text: >-
      After an opponent calls out of rotation, the player whose turn it really was may call before any rectification
      is assessed. That call is in rotation, and gives up the right to rectification. The auction goes on as if the
      opponent had not called. There is no lead restriction under Law 26, but Law 16C2 applies.
    readings:
      - authority: WBF Commentary
        text: >-
          Law 29A does not override this. If the player on turn sits on the offender's left and has called, ask what
          was meant. Calling over the offender's call accepts it, and taking one's own turn cancels it.
      - authority: WBF Commentary
        text: >-
          The cancelled call is unauthorized information, but less so, or not at all, once the legal auction has told
          partner the same.
  "29":
    title: What follows a call out of rotation
    mistake: >-
      Ruling by an older code. A call out of rotation no longer silences anyone for the whole auction, unless it is
      also inadmissible. At worst one player passes once.
  29A: The player on the offender's left may choose to call over a call out of rotation, and so gives up all rectification.
  29B: >-
    Otherwise the call is cancelled and the turn goes back to the player who was due to call. Law 30, 31 or 32 then
    applies to the offending side.
  29C: >-
    When the call out of rotation was artificial, Laws 30 to 32 go by the denominations that it showed, not the one
    that it named.
  "33":
    title: Simultaneous calls
    text: When a player calls at the same moment as the player whose turn it is, that call counts as coming second.
  "34":
    title: Keeping the right to call
    text: If a call is followed by three passes in a row and any of them was out of rotation, Law 17D3 applies.

irregularities:
  call-out-of-rotation:
    title: Call out of turn
    summary: A player passed, bid or doubled when it was someone else's turn
    aliases: [call out of turn, bid out of turn, pass out of turn, double out of turn, COOT, BOOT, POOT, simultaneous calls]
    law: ["28", "29", "30", "31", "32", "33", "34"]
    decision: call-out-of-rotation-ruling
    see-also: [insufficient-bid, change-of-call, inadmissible-call, comparable-call]

facts:
  rotation-call:
    ask: What was the call out of turn?
    choices:
      pass: {label: A pass, means: The call out of turn was a pass}
      bid: {label: A bid, means: The call out of turn was a bid}
      double: {label: A double or redouble, means: The call out of turn was a double or redouble}
  rotation-turn:
    ask: Whose turn was it?
    law: [17B, 17C]
    help: If nobody had called, it was the dealer's turn. Look at the board. Left and right are the offender's.
    choices:
      rho: {label: The opponent on the offender's right, means: "It was the turn of {rho}"}
      partner: {label: The offender's partner, means: "It was the turn of {partner}"}
      lho-first:
        label: The opponent on the left, and the offender had not yet called
        means: It was the turn of {lho}, and {offender} had not yet called
      lho-later:
        label: The opponent on the left, and the offender had already called
        means: It was the turn of {lho}, and {offender} had already called
      auction-over: {label: "Nobody's, as the auction had ended", means: The auction had already ended}
  rotation-called-since:
    ask: Has anyone called since the call out of turn?
    type: yes-no
    screen: illegal-call-exceptions
    yes: Someone has called since
    no: Nobody has called since
    law: [28B, 29A]
  rotation-simultaneous:
    ask: Did the right player call at the same moment?
    type: yes-no
    screen: illegal-call-exceptions
    yes: The right player called at the same moment
    no: The right player did not call at the same moment
    law: "33"
  simultaneous-final-pass:
    ask: Was the right player's call a pass that ended the auction?
    type: yes-no
    yes: The right player's pass ended the auction
    no: The right player's call did not end the auction
    law: ["33", 22A]
  rho-had-to-pass:
    suggested-by: must-pass
    ask: Had an earlier ruling obliged {rho} to pass at that turn?
    type: yes-no
    screen: illegal-call-exceptions
    yes: An earlier ruling still obliged {rho} to pass
    no: "{Rho} was not obliged to pass"
    law: 28A
    help: Only a compulsory pass counts. A duty to repeat a bid or a double does not.
  compulsory-pass-final:
    ask: Would a pass by {rho} have ended the auction?
    type: yes-no
    yes: A pass by {rho} would have ended the auction
    no: A pass by {rho} would not have ended the auction
    law: [28A, 22A]
  rotation-bid-insufficient:
    ask: Is the bid also too low?
    type: yes-no
    screen: illegal-call-exceptions
    yes: The bid is also too low
    no: The bid is high enough
    law: [18D, 27A2]
    help: Compare it with the last bid before it, counting any bid that the right player made at the same moment.
  rotation-double-inadmissible:
    ask: Is it a double or redouble that would be illegal even in turn?
    type: yes-no
    screen: illegal-call-exceptions
    yes: The double or redouble would be illegal even in turn
    no: The double or redouble would be legal in turn
    law: [19A1, 19B1, "32"]
    help: >-
      A double must be of the opponents' last bid, and a redouble of their last double, with nothing but passes since.
      Count any call that the right player made at the same moment.
  rotation-pass-artificial:
    ask: Was the pass artificial, or a pass of an artificial call?
    type: yes-no
    screen: illegal-call-exceptions
    yes: The pass was artificial, or a pass of an artificial call
    no: The pass was an ordinary one
    law: 30C
    help: >-
      A pass is artificial if it promises more than a stated strength, or shows or denies values outside the last suit
      named. Passing partner's transfer or strong club is a pass of an artificial call. Law 30C says any artificial
      call, while Law 31 says partner's, and the Commentary does not settle the pass of an opponent's.
  rotation-three-passes:
    ask: Is this one of three passes in a row that would shut a player out?
    type: yes-no
    screen: illegal-call-exceptions
    yes: It is one of three passes in a row that would shut a player out
    no: Three passes have not shut a player out
    law: ["34", 17D3]
    help: Answer no if the skipped player has had a turn since.
  three-passes-stage:
    ask: How far have things gone?
    law: [17D2, 17D3]
    choices:
      no-lead: {label: "A call was followed by the three passes, and no lead has been faced"}
      first-three: {label: "The three passes are the only calls so far, and the hands are still out"}
      hands-returned: {label: "Nobody bid, and all four hands are back in the board"}
      lead-faced: {label: "The opening lead has been faced, or play has gone further"}
  rotation-next-caller:
    ask: Who was first to call after {offender}?
    choices:
      lho: {label: The opponent on the offender's left, means: "{Lho} called next"}
      rho: {label: The opponent on the offender's right, means: "{Rho} called next"}
      partner: {label: The offender's partner, means: "{Partner} called next"}
  rotation-caller-meant:
    ask: "{Lho} was due to call anyway. What was that call meant to be?"
    law: [28B, 29A]
    authority: WBF Commentary
    help: >-
      Ask the player: "Were you calling over that, or taking your own turn?" A bid too low to be an overcall was plainly
      the player's own turn.
    choices:
      own-turn: {label: "The opening call, as if the offender had not called", means: "{Lho} was taking the proper turn"}
      over-it: {label: A call over the offender's call, means: "{Lho} was calling over the call out of turn"}

impossible:
  - why: At the turn of the opponent on the left, the offender's own call was the last one made.
    when:
      {rotation-turn: lho-later,
       change-of-call-stage: [next-player-called, partner-called, partner-called-auction-ended, auction-ended, period-ended, not-made]}
  - why: The call out of turn is itself the second call.
    when: {rotation-turn: lho-later, second-call-state: not-made}
  - why: The call out of turn was not a double or redouble.
    when: {rotation-turn: lho-later, rotation-call: [pass, bid], second-call-state: impossible-double}
  - why: The answers disagree on whether the second call broke a duty to pass.
    when:
      - {rotation-turn: lho-later, rotation-call: pass, second-call-state: had-to-pass}
      - {rotation-turn: lho-later, rotation-call: [bid, double], offender-had-to-pass: yes, second-call-state: [made, called-over, impossible-double]}
  - why: The extra call was a pass.
    when: {rotation-call: pass, late-call: defender-action}
  - why: The extra call was not a pass.
    when: {rotation-call: [bid, double], late-call: defender-pass}

decisions:
  call-out-of-rotation-ruling:
    title: What kind of call out of rotation it is
    ask:
      [rotation-call, rotation-turn, rotation-called-since, rotation-bid-insufficient, rotation-double-inadmissible,
       rotation-pass-artificial, rotation-three-passes, rotation-simultaneous, rho-had-to-pass, offender-had-to-pass,
       auction-settled-by-players, three-passes-stage]
    rules:
      - id: rotation.after-final-pass
        when: {rotation-turn: auction-over}
        overrides: [rotation.had-to-pass]
        law: 35D
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: after-final-pass}}]
      - id: rotation.changed-pass
        when: {rotation-turn: lho-later, rotation-call: pass, rotation-simultaneous: no}
        overrides: [rotation.had-to-pass]
        law: 30B2
        do: "{Offender} had just called, so this is a change of call, not a pass out of turn."
        then: [change-of-call]
      - id: rotation.changed-bid
        when: {rotation-turn: lho-later, rotation-call: bid, rotation-simultaneous: no}
        overrides: [rotation.had-to-pass]
        law: 31C
        do: "{Offender} had just called, so this is a change of call, not a bid out of turn."
        then: [change-of-call]
      - id: rotation.changed-double
        when: {rotation-turn: lho-later, rotation-call: double, rotation-simultaneous: no}
        overrides: [rotation.had-to-pass]
        law: 32C
        do: "{Offender} had just called, so this is a change of call, not a double or redouble out of turn."
        then: [change-of-call]
      - id: rotation.had-to-pass
        when: {rotation-call: [bid, double], offender-had-to-pass: yes}
        overrides: [rotation.inadmissible-double-in-turn]
        law: 35B
        do: A bid, double or redouble by a player who must pass is inadmissible. Rule on that.
        also:
          - law: 37B2
            authority: Our reading of Laws 29B and 37B
            do: If the call is cancelled, a player who was skipped still gets that turn.
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: must-pass}}]
      - id: rotation.had-to-pass-inadmissible-double
        when:
          {rotation-call: double, rotation-turn: [rho, partner, lho-first], offender-had-to-pass: yes,
           rotation-double-inadmissible: yes}
        overrides: [rotation.had-to-pass]
        law: [35A, 35B]
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: must-pass-double}}]
      - id: rotation.inadmissible-double-in-turn
        when: {rotation-call: double, rotation-double-inadmissible: yes, rotation-turn: rho, rho-had-to-pass: yes}
        overrides: [rotation.inadmissible-double-simultaneous]
        law: [35A, 28A]
        do: The call counts as made in turn, but it is inadmissible and cannot be accepted.
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: double, inadmissible-out-of-turn: no}}]
      - id: rotation.inadmissible-double-simultaneous
        when: {rotation-call: double, rotation-double-inadmissible: yes, rotation-turn: rho, rotation-simultaneous: yes}
        overrides: [rotation.inadmissible-double]
        law: [35A, "33"]
        do: The call counts as made in turn, but it is inadmissible and cannot be accepted.
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: double, inadmissible-out-of-turn: no}}]
      - id: rotation.inadmissible-double
        when:
          - {rotation-call: double, rotation-double-inadmissible: yes}
          - {rotation-call: double, rotation-turn: lho-first, rotation-simultaneous: no}    # nobody has bid yet
        overrides: [rotation.rho-had-to-pass]
        law: ["32", 35A]
        do: An inadmissible double or redouble can never be accepted, so offer no choice.
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: double, inadmissible-out-of-turn: yes}}]
      - id: rotation.rho-had-to-pass
        when: {rotation-turn: rho, rho-had-to-pass: yes}
        overrides: [rotation.simultaneous]
        law: 28A
        then: [call-after-compulsory-pass]
      - id: rotation.simultaneous
        when: {rotation-simultaneous: yes}
        overrides: [rotation.three-passes]
        law: "33"
        then: [simultaneous-calls]
      - id: rotation.three-passes
        when:
          {rotation-call: pass, rotation-turn: [rho, partner], rotation-three-passes: yes,
           three-passes-stage: [no-lead, hands-returned, lead-faced]}
        overrides: [rotation.own-ruling]
        law: "34"
        then: [three-passes-out-of-rotation]
      - id: rotation.own-ruling
        when: {auction-settled-by-players: yes}
        overrides: [rotation.called-since]
        law: 10A
        then: [players-ruled-themselves, rotation-after-own-ruling]
      - id: rotation.called-since
        when: {rotation-called-since: yes}
        overrides: [rotation.insufficient, rotation.artificial-pass]
        then: [rotation-called-since]
      - id: rotation.insufficient
        when: {rotation-call: bid, rotation-bid-insufficient: yes}
        overrides: [rotation.plain]
        law: 27A2
        do: A bid that is both too low and out of turn is treated first as a bid out of turn.
        then: [rotation-option]
      - id: rotation.artificial-pass
        when: {rotation-call: pass, rotation-pass-artificial: yes}
        overrides: [rotation.plain]
        law: 30C
        do: This pass is treated like a bid out of turn.
        also:
          - law: [30C, "31"]
            authority: Our reading of Laws 30C and 31
            do: >-
              For a plain pass of an opponent's artificial call the Laws are unclear, as one says any artificial call and
              the other says partner's. We follow the wider wording.
        then: [rotation-option]
      - id: rotation.plain
        then: [rotation-option]

  rotation-after-own-ruling:
    title: Ruling afresh once the players' own ruling is cancelled
    ask: [play-over, own-ruling-stands, rotation-called-since]
    rules:
      - id: rotation.own-ruling-left
        when: [{own-ruling-stands: yes}, {play-over: yes}]
        law: 10B
        do: Offer no choice over the call out of turn now.
      - id: rotation.afresh
        when: {own-ruling-stands: no, play-over: no, rotation-called-since: no}
        law: 10B
        then: [rotation-option]
      - id: rotation.afresh-called-since
        when: {own-ruling-stands: no, play-over: no, rotation-called-since: yes}
        law: 10B
        then: [rotation-called-since]

  rotation-called-since:
    title: Another player has called since the call out of rotation
    ask: [rotation-turn, rotation-next-caller, rotation-caller-meant]
    rules:
      - id: rotation.called-over
        when: {rotation-next-caller: lho}
        overrides: [rotation.two-out-of-turn]
        law: 29A
        say: By calling, {lho} accepted the call out of turn. The auction cannot be wound back.
        then: [rotation-accepted]
      - id: rotation.called-over-on-turn
        when: {rotation-turn: lho-first, rotation-next-caller: lho, rotation-caller-meant: over-it}
        overrides: [rotation.called-over]
        law: [29A, 28B]
        authority: WBF Commentary
        say: "{Lho} meant to call over the call out of turn, and so accepted it."
        then: [rotation-accepted]
      - id: rotation.own-turn-on-left
        when: {rotation-turn: lho-first, rotation-next-caller: lho, rotation-caller-meant: own-turn}
        overrides: [rotation.called-over]
        law: [28B, 29A]
        authority: WBF Commentary
        say: "{Lho} was taking the proper turn, and did not accept the call out of turn."
        then: [right-player-called]
      - id: rotation.own-turn-on-right
        when: {rotation-turn: rho, rotation-next-caller: rho}
        overrides: [rotation.two-out-of-turn]
        law: 28B
        then: [right-player-called]
      - id: rotation.partner-called
        when: {rotation-turn: partner, rotation-next-caller: partner}
        overrides: [rotation.two-out-of-turn]
        law: [28B, 29A]
        authority: Our reading of Laws 28B and 29
        do: Only an opponent's call in turn cancels a call out of turn. Partner's does not.
        then: [rotation-option-after-partner]
      - id: rotation.two-out-of-turn
        law: ["29", 28B]
        authority: Our reading of Laws 28 and 29
        do: >-
          The second call is out of turn too, and the Laws set no order for this. Rule on the first call now. Then rule
          on the second, by whose turn that leaves it.
        then: [second-call-out-of-turn, rotation-option]

  second-call-out-of-turn:
    title: Whose call out of turn is still to be ruled on
    ask: [rotation-next-caller]
    rules:
      - id: rotation.second-by-partner
        overrides: [rotation.second-by-opponent]
        when: {rotation-next-caller: partner}
        follow-ups:
          - when: The first call out of turn has been accepted or cancelled
            say: Now I will rule on the second call out of turn.
            law: "29"
            irregularity: call-out-of-rotation
            naming: {offender: partner}
      - id: rotation.second-by-opponent
        follow-ups:
          - when: The first call out of turn has been accepted or cancelled
            say: Now I will rule on the second call out of turn.
            law: "29"
            irregularity: call-out-of-rotation
            naming: {offender: rho}

  right-player-called:
    title: The right player's call cancels an opponent's call out of rotation
    rules:
      - id: rotation.right-player-called
        law: 28B
        say: >-
          The right player has called, and that call stands. The auction goes on as if {offender} had not called.
          The cancelled call makes nobody pass, and brings no lead restriction. Anyone who already had to pass still must.
        penalty: [{kind: cancel-call, whose: offender}]
        also:
          - law: 16C2
            say: "{Partner} must not use anything extra learnt from the cancelled call."
        follow-ups:
          - when: "{Partner} seems to have used the cancelled call"
            say: Call me after play.
            law: 16C3
            irregularity: unauthorized-information
            facts: {information-source: withdrawn-action}

  call-after-compulsory-pass:
    title: The skipped opponent had to pass
    ask: [compulsory-pass-final]
    rules:
      - id: rotation.after-compulsory-final-pass
        when: {compulsory-pass-final: yes}
        law: [28A, 22A, 35D]
        authority: Our reading of Laws 22A and 28A
        say: "{Rho} had to pass, and that pass ends the auction. So {offender} had no turn left."
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: after-final-pass}}]
      - id: rotation.counts-in-turn
        when: {compulsory-pass-final: no}
        law: 28A
        say: "{Rho} had to pass, so {offender}'s call counts as made in turn."
        then: [call-counted-in-turn]

  call-counted-in-turn:
    title: A call that counts as in turn must still be sufficient
    ask: [rotation-call, rotation-bid-insufficient, insufficient-bid-called-over, rho-had-to-pass]
    rules:
      - id: rotation.in-turn-simultaneous
        when: {rho-had-to-pass: no}
        law: "33"
        say: The call stands with no penalty, and the auction goes on.
        penalty: [{kind: call-stands, whose: offender}]
      - id: rotation.in-turn
        when: {rho-had-to-pass: yes}
        law: 28A
        say: The call stands with no penalty, and the auction goes on.
        penalty: [{kind: call-stands, whose: offender}]
      - id: rotation.in-turn-insufficient
        when: {rotation-call: bid, rotation-bid-insufficient: yes, insufficient-bid-called-over: no}
        overrides: [rotation.in-turn, rotation.in-turn-simultaneous]
        law: 18D
        say: But the bid is too low.
        then: [insufficient-bid-option]
      - id: rotation.in-turn-insufficient-called-over
        when: {rotation-call: bid, rotation-bid-insufficient: yes, insufficient-bid-called-over: yes}
        overrides: [rotation.in-turn, rotation.in-turn-simultaneous]
        law: 27A1
        say: The bid was too low, but {lho} accepted it by calling. It stands with no penalty.
        penalty: [{kind: call-stands, whose: offender}]

  simultaneous-calls:
    title: Two players called at the same moment
    ask: [simultaneous-final-pass, rotation-turn, rho-had-to-pass]
    asking:
      rho-had-to-pass: Does an earlier ruling oblige {rho} to pass at the next turn?
    rules:
      - id: simultaneous-calls.with-final-pass
        when: {simultaneous-final-pass: yes}
        overrides:
          [simultaneous-calls.with-rho, simultaneous-calls.with-partner,
           simultaneous-calls.with-partner-before-compulsory-pass]
        law: ["33", 35D]
        say: The pass counts as coming first, so {offender} called after the auction had ended.
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: after-final-pass}}]
      - id: simultaneous-calls.with-rho
        when: {rotation-turn: rho}
        overrides: [simultaneous-calls.with-lho]
        law: "33"
        say: "{Rho} counts as calling first, so {offender}'s call is in turn."
        then: [call-counted-in-turn]
      - id: simultaneous-calls.with-partner
        when: {rotation-turn: partner, rho-had-to-pass: no}
        overrides: [simultaneous-calls.with-lho]
        law: "33"
        say: "{Partner} counts as calling first, and that call stands. So {offender} has skipped {rho}."
        then: [{decision: simultaneous-call-out-of-turn, with: {rotation-turn: rho}}]
      - id: simultaneous-calls.with-partner-before-compulsory-pass
        when: {rotation-turn: partner, rho-had-to-pass: yes}
        overrides: [simultaneous-calls.with-lho]
        law: "33"
        say: "{Partner} counts as calling first, and that call stands."
        then: [call-after-compulsory-pass]
      - id: simultaneous-calls.with-lho
        law: "33"
        say: "{Lho} counts as calling first, and that call stands. So {offender} called when {partner} was due to."
        then: [{decision: simultaneous-call-out-of-turn, with: {rotation-turn: partner}}]

  simultaneous-call-out-of-turn:
    title: The second of two simultaneous calls is out of turn
    ask: [rotation-call, rotation-called-since, rotation-three-passes, three-passes-stage]
    rules:
      - {id: simultaneous-calls.option, when: {rotation-called-since: no}, then: [rotation-option]}
      - {id: simultaneous-calls.called-since, when: {rotation-called-since: yes}, then: [rotation-called-since]}
      - id: simultaneous-calls.three-passes
        when: {rotation-call: pass, rotation-three-passes: yes, three-passes-stage: [no-lead, hands-returned, lead-faced]}
        overrides: [simultaneous-calls.option, simultaneous-calls.called-since]
        law: "34"
        then: [three-passes-out-of-rotation]

  three-passes-out-of-rotation:
    title: Three passes, one of them out of rotation
    ask: [three-passes-stage]
    rules:
      - {id: three-passes.auction-reopens, law: 17D3, then: [missed-turn-restored]}
      - id: three-passes.hands-returned
        when: {three-passes-stage: hands-returned}
        overrides: [three-passes.auction-reopens]
        law: [17D2, 22B]
        authority: WBF Commentary
        say: All four hands are back in the board, so it is too late to reopen the auction. The board is passed out.
      - id: three-passes.lead-faced
        when: {three-passes-stage: lead-faced}
        overrides: [three-passes.auction-reopens]
        law: [17D3, "24", 12A2]
        authority: Our reading of Laws 12A, 17D and 24
        say: A player was skipped, so the auction never properly ended.
        do: >-
          The Laws do not say what follows once cards have been played. If only the lead is down, reopen the auction
          with the skipped player, and treat the lead as a card exposed in the auction. If dummy has been seen, the
          auction cannot be bid normally, so consider an adjusted score.
        follow-ups:
          - when: Only the opening lead has been faced
            say: The auction goes back to the player who was skipped. First I will rule on the card.
            law: "24"
            irregularity: exposed-card
          - when: Dummy has been seen
            say: I will decide whether the score must be adjusted.
            law: 12A
            irregularity: adjusted-score
