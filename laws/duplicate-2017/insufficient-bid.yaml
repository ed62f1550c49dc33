provisions:
  "27":
    title: Insufficient bid
    mistake: >-
      Skipping the check for a slip. A bid that was never intended is put right under Law 25A, and the next player has
      nothing to accept.
  27A: {title: Accepting an insufficient bid}
  27A1:
    text: >-
      The player on the offender's left may accept any insufficient bid, which then counts as legal. Making a call
      accepts it.
    readings:
      - authority: WBF Commentary
        text: >-
          Before deciding, that player may ask the offender's partner what each possible replacement would mean
          (Law 20F1).
    mistake: Telling the offender to make the bid good before the next player has been offered the choice.
  27A2: An insufficient bid that is also out of rotation comes under Law 31.
  27B:
    text: >-
      An insufficient bid made in turn and not accepted must be replaced with a legal call. Law 27B3 limits doubles and
      redoubles.
  27B1:
    title: Replacements that leave partner free
    readings:
      - authority: WBF Commentary
        text: >-
          The director may ask what the offender meant, and should say on request whether a replacement would qualify.
          Both are done away from the table.
    mistake: Running the two tests together. A bid that passes the first need not be comparable.
  27B1(a):
    text: >-
      The offender may make the cheapest sufficient bid that specifies the denomination or denominations that the
      withdrawn bid specified. The auction then goes on with nothing more to rectify. Laws 26B and 16C do not apply,
      but Law 27D does.
    readings:
      - authority: WBF Commentary
        text: >-
          A bid specifies a denomination when it says something about the holding there: length, shortness or a
          control. The replacement may be natural or artificial, but must show the same kind of feature in each. A
          splinter specifies two suits.
    mistake: >-
      Going by the suit named. The same suit one level up does not qualify if it now shows something else, and a
      different suit can qualify, as when a transfer is replaced by a natural bid.
  27B1(b):
    text: >-
      Failing that, the offender may make a comparable call (Law 23A), and again the auction goes on with nothing more
      to rectify. Law 16C does not apply, but Law 27D does.
    readings:
      - authority: WBF Commentary
        text: >-
          Judge the one replacement call, not a sequence that the offender plans. An ordinary take-out double shows no
          particular suit.
  27B2:
    text: >-
      After any other sufficient bid, or a pass that is not comparable, the offender's partner must pass for the rest
      of the auction. Law 26B may restrict the lead, and Law 72C may apply.
  27B3:
    text: >-
      A double or redouble offered as the replacement is cancelled unless it is comparable. The offender must choose
      another call that this law allows, and whatever it is, partner must pass for the rest of the auction. Law 26B
      may restrict the lead, and Law 72C may apply.
    mistake: Saying that a double can never replace an insufficient bid. A comparable double can.
  27B4: >-
    If the replacement is itself insufficient, the player on the offender's left may accept it. If not, the director
    rules as in Law 27B3.
  27C:
    text: >-
      An offender who replaces the bid before the director has ruled is held to the replacement, if it is legal and
      Law 27B3 does not cancel it. The next player may still accept the insufficient bid instead. Otherwise the
      director applies Law 27B to the replacement.
    readings:
      - {authority: "WBF minute, 2017", text: "Laws 16C and 72C apply here, although this law does not name them."}
  27D:
    text: >-
      After a replacement under Law 27B1 the director looks at the board again when play ends. If the result could
      well have been different without help from the infraction, and that has damaged the non-offenders, the director
      shall adjust the score. The aim should be the result most likely had there been no insufficient bid.
    readings:
      - authority: WBF Commentary
        text: >-
          Partner may use what the withdrawn bid showed. But adjust for damage if the offenders reached a contract that
          was otherwise out of reach, or played it from the other side and got a kinder lead. The players may not
          notice, so the director should check.
    mistake: Using this law after an insufficient bid was accepted. It follows only a replacement under Law 27B1.

irregularities:
  insufficient-bid:
    title: Insufficient bid
    summary: A bid was not higher than the bid before it
    aliases: [IB, underbid, bid too low, under-call]
    law: "27"
    decision: insufficient-bid
    see-also: [call-out-of-rotation, change-of-call, comparable-call]

facts:
  insufficient-bid-called-over:
    ask: Has {lho} already called over the insufficient bid?
    type: yes-no
    screen: illegal-call-exceptions
    yes: "{Lho} has already called over the insufficient bid"
    no: "{Lho} has not called over the insufficient bid"
    law: 27A1
    help: A pass counts. If the offender changed the bid first, answer no here and say that it was replaced.
  insufficient-bid-replaced:
    ask: Has {offender} already replaced the bid with another call?
    type: yes-no
    screen: illegal-call-exceptions
    yes: "{Offender} has already replaced the bid"
    no: "{Offender} has not replaced the bid"
    law: 27C
  insufficient-bid-slip-claimed:
    ask: Does {offender} say that the bid was a slip of the hand or tongue?
    type: yes-no
    screen: illegal-call-exceptions
    yes: "{Offender} says that the bid was a slip of the hand or tongue"
    no: "{Offender} does not say that the bid was a slip"
    law: 25A1
    help: >-
      Ask away from the table, so that partner learns nothing: "Which bid did you mean to make?" Not seeing the last
      bid is no slip.
  slip-for-pass:
    ask: Did {offender} mean to pass?
    type: yes-no
    yes: "{Offender} meant to pass"
    no: "{Offender} meant to bid, double or redouble"
    law: [25A1, 35B]
  insufficient-bid-out-of-turn:
    ask: Was the bid also out of turn?
    type: yes-no
    screen: illegal-call-exceptions
    yes: The bid was also out of turn
    no: The bid was made in turn
    law: 27A2
  offender-had-to-pass:
    suggested-by: must-pass
    ask: Had an earlier ruling obliged {offender} to pass at this turn?
    type: yes-no
    screen: illegal-call-exceptions
    yes: An earlier ruling still obliged {offender} to pass
    no: "{Offender} was not obliged to pass"
    law: 35B
    help: A duty to pass once is over when that pass has been made.
  auction-settled-by-players:
    ask: Did the players make a ruling of their own before calling you?
    type: yes-no
    screen: illegal-call-exceptions
    yes: The players made a ruling of their own
    no: The players made no ruling of their own
    law: 10A
    help: Telling the offender to "make it good" or to take the call back is a ruling. So is letting the offender off.
  insufficient-bid-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [27A1, 10C1, 10C2]
    authority: WBF Commentary
    help: >-
      Read out both options before the player chooses. A player who is free to bid may first ask the offender's partner
      what any possible replacement would mean. The offender should not say at the table what the bid was meant to show.
    choices:
      accept:
        label: Accept the bid
        means: "{Lho} accepts the insufficient bid"
        law: 27A1
        consequence: You may accept the bid and call over it as if it were legal. There is then no penalty.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the insufficient bid"
        law: 27B
        consequence: >-
          You may refuse it, and {offender} must replace it. There is no penalty for the lowest bid that shows the same
          suits (or notrump again), or for a call that I judge comparable: much the same, more precise, or doing the same
          job. After anything else, {partner} must pass for the rest of the auction. If that pair then defends, your side
          may forbid one suit at that player's first lead.
  replaced-bid-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [27C, 27A1, 10C1, 10C2]
    authority: WBF Commentary
    help: A player who is free to bid may first ask the offender's partner what the new call means. The offender gets no fresh choice.
    choices:
      accept:
        label: Accept the first bid
        means: "{Lho} accepts the insufficient bid, not its replacement"
        law: [27C, 27A1]
        consequence: >-
          You may accept the first bid and call over it as if it were legal. The new call is taken back. That makes nobody
          pass, but {partner} must ignore it, and may face a lead restriction as a defender.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the insufficient bid"
        law: [27C, 27B]
        consequence: >-
          You may refuse it, and the new call stands if it is allowed. There is no penalty if it is the lowest bid that
          shows the same suits (or notrump again), or if I judge it comparable: much the same, more precise, or doing the
          same job. Otherwise {partner} must pass for the rest of the auction, and a double or redouble is cancelled. If
          that pair then defends, your side may forbid one suit at that player's first lead.
  out-of-turn-replacement:
    ask: "There were two calls. {Lho} has two options for the second, and must choose without help from partner."
    by: lho
    law: [25B1, 10C1, 10C2]
    help: >-
      A player who has already called over the second call has accepted it. An impossible double or redouble can never be
      accepted: rule on that first, as an inadmissible call.
    choices:
      accept:
        label: Accept the second call
        means: "{Lho} accepts the second call"
        law: 25B1
        consequence: >-
          You may accept the second call and call over it. That makes nobody pass, but {partner} must ignore the first bid,
          and may face a lead restriction as a defender.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the second call"
        law: 25B2
        consequence: >-
          You may refuse it. It is cancelled, and {partner} must ignore it, and may face a lead restriction as a
          defender. You then choose whether to accept the first bid, as a bid out of turn.
  replacement-called-over:
    ask: Has {lho} already called over the replacement?
    type: yes-no
    yes: "{Lho} called over the replacement before you ruled"
    no: "{Lho} has not called over the replacement"
    law: [27C, 11A]

impossible:
  - why: The two answers disagree on whether the next player called over the insufficient bid.
    when:
      - {offender-had-to-pass: yes, insufficient-bid-called-over: yes, called-over-inadmissible: no}
      - {offender-had-to-pass: yes, insufficient-bid-called-over: no, insufficient-bid-replaced: no, called-over-inadmissible: yes}
      - {insufficient-bid-called-over: yes, rotation-called-since: no}
      - {insufficient-bid-called-over: yes, insufficient-bid-out-of-turn: yes, rotation-next-caller: [rho, partner]}
      - {insufficient-bid-called-over: yes, insufficient-bid-slip-claimed: yes, call-unintended: yes, change-of-call-stage: [no-call-since, not-made]}
      - {insufficient-bid-called-over: no, insufficient-bid-slip-claimed: yes, call-unintended: yes, change-of-call-stage: next-player-called}

decisions:
  insufficient-bid:
    title: What kind of insufficient bid it is
    ask:
      [insufficient-bid-called-over, insufficient-bid-replaced, insufficient-bid-slip-claimed,
       insufficient-bid-out-of-turn, offender-had-to-pass, auction-settled-by-players, call-unintended]
    rules:
      - id: insufficient-bid.slip
        when: {insufficient-bid-slip-claimed: yes, call-unintended: yes}
        overrides: [insufficient-bid.had-to-pass]
        law: 25A1
        then: [change-of-call]
      - id: insufficient-bid.slip-had-to-pass
        when: {insufficient-bid-slip-claimed: yes, call-unintended: yes, offender-had-to-pass: yes}
        overrides: [insufficient-bid.slip]
        law: 25A1
        then: [slip-when-obliged-to-pass]
      - id: insufficient-bid.had-to-pass
        when: {offender-had-to-pass: yes}
        overrides: [insufficient-bid.out-of-turn-and-replaced]
        law: 35B
        do: A bid by a player who must pass is inadmissible. Rule on that, not on its being too low.
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: must-pass}}]
      - id: insufficient-bid.out-of-turn-and-replaced
        when: {insufficient-bid-out-of-turn: yes, insufficient-bid-replaced: yes}
        overrides: [insufficient-bid.out-of-turn]
        law: [27A2, 27C, 25B]
        authority: Our reading of Laws 25B, 27A2 and 27C
        do: >-
          The Laws do not clearly say what becomes of the new call when the first bid was out of turn. We treat it as a
          change of call.
        then: [out-of-turn-bid-replaced]
      - id: insufficient-bid.out-of-turn
        when: {insufficient-bid-out-of-turn: yes}
        overrides: [insufficient-bid.called-over]
        law: 27A2
        then: [{decision: call-out-of-rotation-ruling, with: {rotation-call: bid, rotation-bid-insufficient: yes}}]
      - id: insufficient-bid.called-over
        when: {insufficient-bid-called-over: yes}
        overrides: [insufficient-bid.own-ruling]
        law: 27A1
        say: By calling, {lho} accepted the bid. It counts as legal, with no penalty, and so do the calls made over it.
        penalty: [{kind: call-stands, whose: offender}]
        follow-ups:
          - when: "{Offender} tries to change the bid now that it is accepted"
            say: That is a change of call.
            law: "25"
            irregularity: change-of-call
      - id: insufficient-bid.own-ruling
        when: {auction-settled-by-players: yes}
        overrides: [insufficient-bid.replaced]
        law: 10A
        then: [players-ruled-themselves, insufficient-bid-after-own-ruling]
      - id: insufficient-bid.replaced
        when: {insufficient-bid-replaced: yes}
        overrides: [insufficient-bid.in-turn]
        law: 27C
        then: [insufficient-bid-replaced-early]
      - id: insufficient-bid.in-turn
        law: 27A1
        then: [insufficient-bid-option]

  slip-when-obliged-to-pass:
    title: A player who had to pass made the bid by a slip
    ask: [slip-for-pass, change-of-call-stage]
    rules:
      - id: insufficient-bid.slip-for-pass
        when: {slip-for-pass: yes, change-of-call-stage: [no-call-since, next-player-called, auction-ended, not-made]}
        overrides: [insufficient-bid.slip-no-excuse]
        then: [change-of-call]
      - id: insufficient-bid.slip-no-excuse
        law: [35B, 25A1, 25A4]
        say: "{Offender} had to pass. A slip could be put right only with a pass that was meant, and only before {partner} called."
        then: [{decision: inadmissible-call-ruling, with: {inadmissible-call: must-pass}}]

  out-of-turn-bid-replaced:
    title: An insufficient bid out of turn was replaced before the director ruled
    ask: [out-of-turn-replacement]
    rules:
      - id: insufficient-bid.out-of-turn-replacement-accepted
        when: {out-of-turn-replacement: accept}
        law: [25B1, 29A]
        authority: Our reading of Laws 25B, 27A2 and 27C
        say: >-
          The new call stands and the first bid is withdrawn. The auction goes on from {lho}. Anyone who already had to
          pass still must.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [withdrawn-action-information, withdrawn-call-lead]
      - id: insufficient-bid.out-of-turn-replacement-refused
        when: {out-of-turn-replacement: refuse}
        law: [25B2, 25B3, 16C2, 26B]
        authority: Our reading of Laws 25B, 27A2 and 27C
        say: >-
          The new call is cancelled. {Partner} must not use anything learnt from it, and may face a lead restriction as a
          defender, whatever follows. Now I will rule on the first bid.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [{decision: call-out-of-rotation-ruling, with: {rotation-call: bid, rotation-bid-insufficient: yes}}]

  insufficient-bid-after-own-ruling:
    title: Ruling afresh once the players' own ruling is cancelled
    ask: [play-over, own-ruling-stands, insufficient-bid-replaced]
    rules:
      - id: insufficient-bid.own-ruling-left
        when: [{own-ruling-stands: yes}, {play-over: yes}]
        law: 10B
        do: Offer no choice over the insufficient bid now.
      - id: insufficient-bid.afresh
        when: {own-ruling-stands: no, play-over: no, insufficient-bid-replaced: no}
        law: 10B
        then: [insufficient-bid-option]
      - id: insufficient-bid.afresh-replaced
        when: {own-ruling-stands: no, play-over: no, insufficient-bid-replaced: yes}
        law: [10B, 27C]
        then: [insufficient-bid-replaced-early]

  insufficient-bid-option:
    title: The next player may accept an insufficient bid
    ask: [insufficient-bid-option]
    rules:
      - id: insufficient-bid.accepted
        when: {insufficient-bid-option: accept}
        law: 27A1
        say: The bid is accepted and counts as legal. There is no penalty. {Lho} calls next, and the next bid need only be above it.
        penalty: [{kind: call-stands, whose: offender}]
      - id: insufficient-bid.refused
        when: {insufficient-bid-option: refuse}
        law: 27B
        say: The bid is not accepted. {Offender} must replace it, and may talk to me away from the table first.
        penalty: [{kind: cancel-call, whose: offender}]
        also:
          - law: [27B1(a), 27B1(b)]
            say: >-
              There is no penalty for the lowest bid that shows the same suits (or notrump again). Nor is there for a
              comparable call: one that means much the same, is more precise, or does the same job.
          - law: [27B2, 27B3]
            say: >-
              After anything else, {partner} must pass for the rest of the auction, and may face a lead restriction. A
              double or redouble that is not comparable is also cancelled.
          - law: 27B1
            authority: WBF Commentary
            do: Away from the table, find out what the bid was meant to show. If asked, say whether a call would qualify.
        then: [{decision: insufficient-bid-replacement, wait: "When {offender} has made the new call"}]

  insufficient-bid-replaced-early:
    title: The offender replaced the bid before the director ruled
    ask: [replacement-called-over, replaced-bid-option, insufficient-bid-replacement]
    rules:
      - id: insufficient-bid.first-bid-accepted
        when: {replacement-called-over: no, replaced-bid-option: accept}
        law: [27A1, 27C]
        say: The first bid is accepted and counts as legal. The new call is taken back, and {lho} calls next.
        penalty: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]
        also:
          - law: [16C2, 72C]
            authority: WBF minute, 2017
            say: >-
              {Partner} may bid freely unless already told to pass, but must not use anything learnt from the call that
              was taken back.
        then: [withdrawn-call-lead]
      - id: insufficient-bid.held-to-replacement
        when: {replacement-called-over: no, replaced-bid-option: refuse}
        law: 27C
        say: The first bid is not accepted. {Offender} has already chosen a new call, and is held to it if it is allowed.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [insufficient-bid-replacement]
      - id: insufficient-bid.second-called-over
        when: {replacement-called-over: yes, insufficient-bid-replacement: insufficient}
        law: [27B4, 27A1]
        say: The second bid was too low as well, but {lho} accepted it by calling. The auction goes on.
        penalty: [{kind: call-stands, whose: offender}]
        then: [first-insufficient-bid-withdrawn]
      - id: insufficient-bid.inadmissible-double-called-over
        when: {replacement-called-over: yes, insufficient-bid-replacement: inadmissible-double}
        law: [27C, 36A]
        authority: Our reading of Laws 27C and 36A
        do: Only a legal replacement can stand, even when called over. Rule on the double or redouble first.
        then:
          - decision: inadmissible-call-ruling
            with: {inadmissible-call: double, called-over-inadmissible: yes}
        follow-ups:
          - when: The auction has been wound back to the insufficient bid
            say: Now I will rule on the insufficient bid.
            law: "27"
            irregularity: insufficient-bid
      - id: insufficient-bid.replacement-called-over
        when: {replacement-called-over: yes, insufficient-bid-replacement: [bid, pass, double]}
        law: [27C, 11A]
        authority: Our reading of Laws 11A and 27C
        say: "{Lho} has called over the new call, so it is too late to accept the first bid."
        then: [non-offenders-went-on, insufficient-bid-after-late-call]

  insufficient-bid-after-late-call:
    title: The replacement, when the next player went on before calling the director
    ask: [late-call-forfeits, play-over]
    rules:
      - id: insufficient-bid.rectification-lost
        when: [{late-call-forfeits: yes}, {play-over: yes}]
        law: [27C, 11A]
        say: The new call stands, and so do the calls made after it.
        also:
          - law: [16C2, 72C, 27D]
            authority: WBF minute, 2017
            do: >-
              You may still adjust the score for damage. The first bid is unauthorized for {partner}, unless the new
              call was one that carries no penalty.
      - id: insufficient-bid.rectification-kept
        when: {late-call-forfeits: no, play-over: no}
        law: [27C, 11A]
        authority: Our reading of Laws 11A and 27C
        do: >-
          The Laws do not say what becomes of the calls made since. Let them stand, and start any duty to pass from
          now. If a double or redouble has to be cancelled, cancel the later calls with it.
        then: [insufficient-bid-replacement]
