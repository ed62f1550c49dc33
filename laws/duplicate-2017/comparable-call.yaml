provisions:
  "23":
    title: Comparable call
    mistake: >-
      Telling the offender to make a comparable call, or assuming that one must exist. Any legal call is allowed, and
      sometimes none is comparable. Old guides cite Law 23 for an offender who could have known of a gain. That is now
      Law 72C.
  23A:
    text: >-
      A call made in place of a withdrawn one is comparable when it passes any one of three tests. Each test looks at
      what the withdrawn call could be taken to mean.
    readings:
      - authority: WBF Commentary
        text: >-
          Ask whether the illegal call told partner anything of substance that the legal call does not. Give the
          offender some latitude, more of it on strength than on shape.
    mistake: Looking only at what the offender had in mind. The test is what the call could be taken to mean.
  23A1:
    text: The two calls mean the same, or nearly the same.
    readings:
      - authority: WBF Commentary
        text: >-
          On strength, compare the minimums, as the maximums seldom matter. An opening bid is similar to a two-level
          overcall, but very doubtfully to a one-level overcall. A range of 15-18 is similar to 15-17 or 14-16, and
          not to 12-14.
      - authority: WBF Commentary
        text: >-
          On shape, a game-forcing raise with four trumps is similar to a five-card opening in that suit. A call that
          shows one suit is not similar to a call that showed two.
  23A2:
    text: The new call narrows the old one down, showing only hands that the old one could have shown.
    readings:
      - authority: WBF Commentary
        text: >-
          A few hands outside the old meaning do no harm. A tighter shape does not make up for a clearly different
          strength, and two calls that rule each other out are not comparable.
      - authority: WBF Commentary
        text: >-
          When the withdrawn call said nothing about the hand, as with a compulsory reply to a transfer, every call is
          comparable, even a pass.
  23A3:
    text: The two calls do the same job. Both might be relays, for instance, or both might ask a question.
    readings:
      - {authority: WBF Commentary, text: "A shared purpose is enough, even if the strength or the suits differ."}
  23B:
    text: >-
      If a call out of rotation is cancelled and the offender, in turn, chooses a comparable call, nothing more is
      rectified in the auction or the play. The offending side is free of Law 16C2, but Law 23C still applies.
    readings:
      - {authority: WBF Commentary, text: Partner may use whatever extra the cancelled call revealed.}
  23C:
    text: >-
      After a comparable call the director looks at the board again when play ends. If the result could well have been
      different without help from the infraction, and that has damaged the non-offenders, the director shall adjust
      the score under Law 12C1(b).
    readings:
      - authority: WBF Commentary
        text: >-
          Work out the likely auction and play if the illegal call had never been made. Do not reason about logical
          alternatives, because the information was authorized.
    mistake: Treating a comparable call as the end of the matter, and not coming back after play.

irregularities:
  comparable-call:
    title: Comparable call
    summary: The offender has replaced a cancelled call. Is partner free to bid?
    aliases: [comparable bid, replacement call]
    law: "23"
    decision: comparable-call
    see-also: [insufficient-bid, call-out-of-rotation, withdrawn-call-gain]
  withdrawn-call-gain:
    title: Gain from a withdrawn call
    summary: After play, an insufficient bid or a call out of turn seems to have helped
    law: [23C, 27D]
    decision: withdrawn-call-gain
    facts: {play-over: yes}
    see-also: [comparable-call, could-have-known]

facts:
  withdrawn-call:
    ask: Which call was withdrawn?
    help: If the next player has not yet been offered the choice of accepting it, start from that irregularity instead.
    choices:
      insufficient-bid: {label: An insufficient bid made in turn, means: The withdrawn call was an insufficient bid}
      out-of-rotation: {label: A call out of turn, means: The withdrawn call was out of turn}
      other: {label: "Any other, such as a changed call or an inadmissible one", means: The call was withdrawn under another law}
  illegal-call-outcome:
    ask: How was the illegal call dealt with at the time?
    choices:
      insufficient-replaced: {label: An insufficient bid was replaced with no penalty, law: 27B1}
      comparable: {label: Another withdrawn call was replaced by a comparable call, law: 23B}
      pass-repeated: {label: A pass out of turn had to be repeated, law: 30A}
      forced-pass: {label: One of the offenders had to pass for any other reason, means: One of the offenders had to pass, law: 72C}
      accepted: {label: The next player accepted the call, law: [27A1, 29A]}
      repeated: {label: A bid or double out of turn had to be repeated, law: [31A1, 32A1]}
      right-player-called: {label: A call out of turn was cancelled when the right player called, law: 28B}
  illegal-call-helped:
    ask: Without help from the illegal call, could the result well have been different?
    type: yes-no
    by: director
    yes: Without help from the illegal call, the result could well have been different
    no: The illegal call gave no help that could well have changed the result
    law: [23C, 27D]
    authority: WBF Commentary
    help: >-
      Replay the auction and the play as if the illegal call had never been made. Did the offenders reach a contract
      that they had no other way to reach? Did the other partner declare, and get a kinder lead? Did the extra
      information guide the defence? Partner was allowed to use that information, so do not look for logical
      alternatives. Check for yourself, as the players may not notice.
    examples:
      - text: 1D - 2C - 1NT, replaced by 2NT. Opener passes, knowing of 9 points at most. The pair had no other way to stop in 2NT.
        answer: yes
        source: WBF Commentary, Law 27D
      - text: 1C - 2C - 1NT, replaced by 2NT, two down. Responder would otherwise have passed, and the opponents would have made 2S.
        answer: yes
        source: WBF Commentary, Example 33
      - text: The replacement makes the other partner declarer, and the opening lead from the other side gives away a trick.
        answer: yes
        source: WBF Commentary, Law 27D
      - {text: "1S - 1H, replaced by 2H on a normal overcall. The pair reaches the same 4H as everyone else.", answer: no}
  illegal-call-damage:
    ask: Did {non-offenders} score worse than they could have expected without the illegal call?
    type: yes-no
    by: director
    yes: "{Non-offenders} were damaged as a result"
    no: "{Non-offenders} were not damaged"
    law: [12B1, 23C, 27D]
    help: Compare the table result with the likely result had the illegal call never been made. A plus score can still be damage.
    examples:
      - {text: "They collect 100 from 2NT, but would have scored 140 in 2S.", answer: yes, source: "WBF Commentary, Example 33"}
      - {text: "The offenders stop in 2NT and make nine tricks, when they would have bid 3NT.", answer: no}

decisions:
  comparable-call:
    title: Which law judges the replacement
    ask: [withdrawn-call, rotation-call, rotation-turn, rotation-pass-artificial, rho-next-call]
    asking:
      rotation-turn: Whose turn was it when the cancelled call was made?
    rules:
      - id: comparable-call.after-insufficient-bid
        when: {withdrawn-call: insufficient-bid}
        law: 27B
        then: [insufficient-bid-replacement]
      - id: comparable-call.after-call-out-of-rotation
        when:
          - {withdrawn-call: out-of-rotation, rotation-turn: [partner, lho-first]}
          - {withdrawn-call: out-of-rotation, rotation-turn: rho, rho-next-call: bid}
        law: 29B
        then: [rotation-replacement]
      - id: comparable-call.after-call-at-rho-turn
        when: {withdrawn-call: out-of-rotation, rotation-turn: rho, rho-next-call: [pass, final-pass, illegal]}
        law: 29B
        then: [rho-next-call]
      - id: comparable-call.after-pass-at-rho-turn
        when: {withdrawn-call: out-of-rotation, rotation-turn: rho, rotation-call: pass, rotation-pass-artificial: no}
        overrides: [comparable-call.after-call-at-rho-turn, comparable-call.after-call-out-of-rotation]
        law: 29B
        then: [offender-passes-again]
      - id: comparable-call.after-other-call
        when: [{withdrawn-call: other}, {withdrawn-call: out-of-rotation, rotation-turn: [lho-later, auction-over]}]
        law: "26"
        then: [other-call-replacement]

  other-call-replacement:
    title: The replacement for a call withdrawn under another law
    ask: [comparable-call]
    rules:
      - id: comparable-call.other-comparable
        when: {comparable-call: yes}
        law: [26A, 23A1, 23A2, 23A3]
        say: The new call is comparable, so it brings no lead restriction. Anyone who already had to pass still must.
        then: [comparable-call-information, comparable-call-review]
      - id: comparable-call.other-not-comparable
        when: {comparable-call: no}
        law: [26B, 16C2, 23A1, 23A2, 23A3]
        say: The new call is not comparable. {Partner} must not use anything learnt from the withdrawn call.
        do: Whether anyone must pass, and whether the lead is exempt, depends on the law under which the call was withdrawn.
        then: [withdrawn-call-lead]

  comparable-call-information:
    title: Whether partner may use a call that a comparable one replaced
    rules:
      - id: comparable-call.information
        law: [26A, 25B3, 21B2]
        authority: Our reading of Laws 21B2, 25B3 and 26A
        do: >-
          {Partner} may use what both calls showed, except after a change of mind, or a change made in reply to a misinformed
          opponent's new call. There the Laws conflict, and we follow the more specific: the withdrawn call stays unauthorized.

  partner-silenced:
    title: What else follows when partner must pass
    rules:
      - id: comparable-call.partner-silenced
        law: 16C2
        say: "{Partner} must not use anything learnt from what was taken back, in the auction or the play."
        follow-ups:
          - when: "{Partner} bids, doubles or redoubles when obliged to pass"
            say: Call me at once, before the next player calls.
            law: "37"
            irregularity: inadmissible-call
            facts: {inadmissible-call: must-pass}
            naming: {offender: partner, partner: offender, lho: rho, rho: lho}
          - when: The forced pass seems to have damaged {non-offenders}
            say: Call me after play. I will adjust the score if {offender} could have known that it might.
            law: 72C
            irregularity: could-have-known

  comparable-call-review:
    title: A comparable call is looked at again after play
    rules:
      - id: comparable-call.review
        law: 23C
        say: Call me back after play. If the cancelled call has gained {offenders} a better score, I will adjust it.
        then: [{decision: comparable-call-damage, wait: after-play}]

  comparable-call-damage:
    title: Whether a cancelled call helped the offenders
    ask: [illegal-call-helped, illegal-call-damage]
    rules:
      - id: comparable-call.no-help
        when: {illegal-call-helped: no}
        law: 23C
        say: I do not find that the cancelled call helped {offenders}. The score stands.
      - id: comparable-call.no-damage
        when: {illegal-call-helped: yes, illegal-call-damage: no}
        law: [23C, 12B1]
        say: "{Non-offenders} are no worse off for the cancelled call. The score stands."
      - id: comparable-call.damage
        when: {illegal-call-helped: yes, illegal-call-damage: yes}
        law: [23C, 12C1(b)]
        say: >-
          {Offenders} were entitled to bid on, but the cancelled call helped them. I am adjusting the score to the
          likely result if it had never been made.
        then: [assigned-score]

  withdrawn-call-gain:
    title: Which law looks at a gain from an illegal call
    ask: [illegal-call-outcome]
    rules:
      - id: withdrawn-call-gain.insufficient-bid
        when: {illegal-call-outcome: insufficient-replaced}
        law: [27D, 27B1]
        then: [insufficient-bid-damage]
      - id: withdrawn-call-gain.comparable
        when: {illegal-call-outcome: comparable}
        law: 23C
        then: [comparable-call-damage]
      - id: withdrawn-call-gain.pass-repeated
        when: {illegal-call-outcome: pass-repeated}
        law: [30A, 26A, 23C]
        authority: WBF Commentary
        say: The second pass counts as comparable, so {partner} was free to use what the first one showed.
        follow-ups:
          - when: "{Offender} may have been able to foresee a gain from having to pass"
            say: I will look at what {offender} could have known.
            law: 72C
            irregularity: could-have-known
            keep: [play-over]
        then: [comparable-call-damage]
      - id: withdrawn-call-gain.forced-pass
        when: {illegal-call-outcome: forced-pass}
        law: [10C4, 12B2]
        say: "{Offenders} have paid the penalty, and may keep a lucky result. There are two exceptions."
        also:
          - {law: 72C, say: "I adjust if {offender} could have known at the time that the illegal call might well damage the opponents."}
          - {law: 16C3, say: "I also adjust if {partner} used what the withdrawn call showed and that damaged them."}
        follow-ups:
          - when: "{Offender} may have been able to foresee the gain"
            say: I will look at what {offender} could have known.
            law: 72C
            irregularity: could-have-known
            keep: [play-over]
          - when: "{Partner} may have used the withdrawn call"
            say: I will look at the choices that {partner} made.
            law: 16C2
            irregularity: unauthorized-information
            facts: {information-source: withdrawn-action}
            keep: [play-over]
      - id: withdrawn-call-gain.accepted
        when: {illegal-call-outcome: accepted}
        law: [27A1, 29A]
        say: The call was accepted, so it counted as legal. The score stands, even if it suits {offenders}.
        follow-ups:
          - when: "{Offender} could have known that the illegal call might well damage the opponents"
            say: I will look at that separately.
            law: 72C
            irregularity: could-have-known
            keep: [play-over]
      - id: withdrawn-call-gain.repeated
        when: {illegal-call-outcome: repeated}
        law: [31A1, 32A1, 72C]
        say: >-
          The call was repeated in turn, so there is no penalty. The score stands, unless {offender} could have known
          that calling early might well damage the opponents.
        follow-ups:
          - when: "{Offender} may have been able to foresee the gain"
            say: I will look at what {offender} could have known.
            law: 72C
            irregularity: could-have-known
            keep: [play-over]
      - id: withdrawn-call-gain.right-player-called
        when: {illegal-call-outcome: right-player-called}
        law: [28B, 16C2, 16C3]
        say: >-
          By calling, {non-offenders} gave up the penalty. I still adjust the score if {partner} used the cancelled
          call and that damaged them.
        follow-ups:
          - when: "{Partner} may have used the cancelled call"
            say: I will look at the choices that {partner} made.
            law: 16C2
            irregularity: unauthorized-information
            facts: {information-source: withdrawn-action}
            keep: [play-over]
