openapi: 3.1.0
info:
  title: Sheepshead
  version: 1.1.0
  description: |
    A referee for Sheepshead. To play, you need no knowledge of the rules:

    1. `POST /v1/players` with `{"name": "Ann"}` gives a token. Send it as
       `Authorization: Bearer TOKEN`.
    2. `POST /v1/tables` with `{"fill_with": "club", "hand_count": 3}` starts a game against bots.
    3. `GET /v1/tables/{id}?until=turn&wait=30` returns when it is your turn. Stop if `status` is
       `finished`, and ask again if `legal_actions` is empty.
    4. `POST /v1/tables/{id}/actions` with any entry of the view's `legal_actions`. Go back to 3.

    What holds everywhere:

    - A card is its rank (`7 8 9 T J Q K A`) and then its suit (`C S H D`). Seats count from 0.
    - Errors are RFC 9457 problems. Go by their `code`: `ProblemCode` lists them all.
    - Requests are strict: an unknown field or parameter is refused. Replies are open: they may gain
      fields, values and event types, so skip what you do not know.
    - To retry a POST safely, send the same `Idempotency-Key`. After 429 or 503, wait for `Retry-After`.
    - Give your HTTP client a time-out longer than any `wait` that you ask for.
  license: {name: MIT, identifier: MIT}
servers: [{url: /, description: The server that this file came from.}]
tags:
  - name: players
    description: Who is asking. There are no accounts or passwords, only tokens.
  - name: profiles
    description: A player's name and lifetime figures, and erasing them.
  - name: apps
    description: What an app's back end can do about the players whom it signed up.
  - name: app_feed
    description: The news of all of an app's players. Its webhook is sent the same.
  - name: rules
    description: The presets and options that a table can be played under.
  - {name: tables, description: 'Making a table, looking at it, and playing at it.'}
  - {name: lobby, description: 'Finding a table, or the way back to one.'}
  - name: pools
    description: 'Quick match: seek, and the server seats you at a rated table.'
  - {name: ratings, description: How well each player does in a pool.}
  - name: seats
    description: Sitting down, inviting, getting up, and adding to the shuffle.
  - name: events
    description: What has happened at a table, by polling or as a stream.
  - {name: scores, description: The score sheet.}
  - name: real_cards
    description: Keeping the score of a table that plays with real cards.
  - name: replays
    description: Settled hands as records, and the referee for any record.
  - name: disputes
    description: Complaints about settled hands, and the host's rulings.
  - {name: tournaments, description: 'Rounds of tables, with standings across them.'}
  - name: entrants
    description: Entering a tournament, withdrawing from it, and penalties.
  - name: names
    description: Reading a list of names as it was pasted, or as a spreadsheet saved it.
  - name: codes
    description: QR codes, to pass a link from a screen or a sheet of paper to a phone.
  - {name: analysis, description: The coach and the hand review. Workers make both.}
  - {name: operations, description: For operators and their probes.}
paths:
  /v1/players:
    post:
      operationId: create_player
      tags: [players]
      summary: Sign up
      description: |-
        Anyone may, unless the operator has closed sign-up. An app's back end sends its `X-App-Key`, and then has a limit of its own, can retry with an `Idempotency-Key`, and can act for the player without their token.

        A player who is signed up without that key belongs to no app, for good. An app's `Idempotency-Key` is tied to the app key that sent it, so finish your retries before you change to another. A retry gets 422 if the player has been erased.
      security: []
      parameters:
        - {$ref: '#/components/parameters/AppKey'}
        - {$ref: '#/components/parameters/AppIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPlayer'}
            examples: {by_name: {value: {name: Ann}}}
      responses:
        '201': {$ref: '#/components/responses/Credentials'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden', description: '`sign_up_closed`'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me:
    get:
      operationId: get_me
      tags: [players]
      summary: Read who you are, and which of your tables wait for you
      description: >-
        Past 50 invitations, the oldest from the host who sent most is left out, but keeps its
        seat.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      responses:
        '200':
          description: A player and their live tables and tournaments.
          content: {application/json: {schema: {$ref: '#/components/schemas/Me'}}}
          links:
            GetWaitingTable: {$ref: '#/components/links/GetWaitingTable'}
            FollowFeed: {$ref: '#/components/links/FollowFeed'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: rename_me
      tags: [profiles]
      summary: Change your name
      description: >-
        Seats and entries that you have already, and the hands played there, keep the old one.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NameChange'}
            examples: {a_new_name: {value: {name: Annie}}}
      responses:
        '200': {$ref: '#/components/responses/Profile'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: erase_me
      tags: [profiles]
      summary: Erase yourself, for good
      description: |-
        Your token stops working at once. Within moments you have left every table and tournament, and your name and your written reasons are gone from every log. The hands that you played stay, under your id, so that other players' scores and signatures still hold.

        Nobody can then rule on disputes at a table that you hosted, and it ends after the hand if no person is left. A tournament that would wait for you to start a round is ended. All that is kept of your account is its id, the time of erasure and your app's name.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      responses:
        '204': {description: Success.}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/events:
    get:
      operationId: list_my_events
      tags: [players]
      summary: Follow all of your tables in one long poll
      description: >-
        The feed says when a seat is reserved for you, when you are seated, when it is your turn,
        when a table pauses or finishes, and when a hand is disputed or ruled on. It keeps your
        latest 1,000 events, for 7 days.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - name: after
          in: query
          description: The last `seq` that you have.
          schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        - name: limit
          in: query
          description: The most events to return.
          schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        - name: wait
          in: query
          description: Hold the reply up to this many seconds, until there is an event.
          schema:
            type: number
            default: 0.0
            minimum: 0.0
            maximum: 30.0
            format: double
      responses:
        '200':
          description: News of all of a player's tables.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Feed'}
              example:
                events:
                  - seq: 7
                    type: your_turn
                    at: '2026-03-14T19:30:14Z'
                    table_id: t4kq7mzx2bvw5ndc3hrf6jpa
                    seat: 0
                    version: 15
                last_seq: 7
                missed: false
          links: {GetTableInFeed: {$ref: '#/components/links/GetTableInFeed'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/token:
    post:
      operationId: replace_my_token
      tags: [players]
      summary: Replace your token
      description: |-
        The old one works until the new one is first used, so if this reply is lost, just ask again.

        That first use also ends the old token's tickets, and its streams by their next heartbeat. An `Idempotency-Key` holds here only until the new token is used or another is asked for.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '200': {$ref: '#/components/responses/Credentials'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/players/{id}/token:
    post:
      operationId: reissue_token
      tags: [players]
      summary: As an app, give one of your players a new token
      description: Their earlier tokens stop working at once.
      security: [{appKey: []}]
      parameters:
        - {$ref: '#/components/parameters/PlayerId'}
        - {$ref: '#/components/parameters/AppIdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/Credentials'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/players/{id}:
    get:
      operationId: get_player
      tags: [profiles]
      summary: Read a player's name, lifetime figures and ratings
      description: |-
        A hand is counted a moment after it is settled.

        It counts for whoever was dealt it, even if they left or the clock played for them, and still counts once its table is deleted. Release 1.0.0 stored every withdrawal from a tournament as a removal, so those hands are left out.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters: [{$ref: '#/components/parameters/PlayerId'}]
      responses:
        '200': {$ref: '#/components/responses/Profile'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: erase_player
      tags: [apps]
      summary: As an app, erase one of your players, for good
      description: It is what `DELETE /v1/me` does. To ask again is harmless.
      security: [{appKey: []}]
      parameters: [{$ref: '#/components/parameters/PlayerId'}]
      responses:
        '204': {description: Success.}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/app/players:
    get:
      operationId: list_app_players
      tags: [apps]
      summary: As an app, list the players whom you have signed up and not erased
      security: [{appKey: []}]
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema: {type: string, pattern: '^[a-z2-7]{24}$'}
        - name: limit
          in: query
          description: The most players to return.
          schema: {type: integer, default: 100, minimum: 1, maximum: 1000}
      responses:
        '200':
          description: Players, in order of id.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AppPlayerPage'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/players/{id}/suspension:
    put:
      operationId: suspend_player
      tags: [apps]
      summary: As an app, suspend one of your players
      description: >-
        Every request as that player is then refused with `suspended`, yours too. They keep their
        seats, where the clock or the host deals with them as with anyone who is away.
      security: [{appKey: []}]
      parameters: [{$ref: '#/components/parameters/PlayerId'}]
      responses:
        '200': {$ref: '#/components/responses/AppPlayer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: lift_suspension
      tags: [apps]
      summary: As an app, lift your suspension of a player
      security: [{appKey: []}]
      parameters: [{$ref: '#/components/parameters/PlayerId'}]
      responses:
        '200': {$ref: '#/components/responses/AppPlayer'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/app/events:
    get:
      operationId: list_app_events
      tags: [app_feed]
      summary: As an app, follow all of your players in one long poll
      description: |-
        It has what each player's own feed has, with the `player_id`, and keeps the latest 100,000 events. It holds no cards and no names.

        Its numbers hold through a rebuild, and through an export and import. After a failover of Redis it can go back, and `missed` is then true.
      security: [{appKey: []}]
      parameters:
        - name: after
          in: query
          description: The last `seq` that you have.
          schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        - name: limit
          in: query
          description: The most events to return.
          schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        - name: wait
          in: query
          description: Hold the reply up to this many seconds, until there is an event.
          schema:
            type: number
            default: 0.0
            minimum: 0.0
            maximum: 30.0
            format: double
      responses:
        '200':
          description: News of all of an app's players.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AppFeed'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/rules:
    get:
      operationId: get_rules
      tags: [rules]
      summary: List the presets and options
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      responses:
        '200':
          description: Enough to draw a settings form without knowing the options.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Rulebook'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/rules/trick:
    get:
      operationId: get_trick_taker
      tags: [rules]
      summary: Say which card takes a trick
      description: >-
        It is for following a hand whose deal is not known yet. No card is judged legal or illegal.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - name: cards
          in: query
          description: The trick's cards as they were played, such as `KD,9D,TD,QH,TC`.
          schema:
            type: string
            pattern: ^[789TJQKA][CSHD](,[789TJQKA][CSHD]){0,4}$
          required: true
        - name: called
          in: query
          description: The card that the picker called.
          schema: {$ref: '#/components/schemas/Card'}
        - name: under
          in: query
          description: The card that the picker put under.
          schema: {$ref: '#/components/schemas/Card'}
      responses:
        '200':
          description: What takes a trick.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrickTaker'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables:
    post:
      operationId: create_table
      tags: [tables]
      summary: Make a table, with you as its host
      description: |-
        Play starts when every seat is filled, so `{"fill_with": "club"}` starts a game at once. With real cards, the number of seats decides the rules' `players`, and each hand is entered with `enter_hand`.

        As it starts, a table of bots alone counts its `hand_count` against your `bot_hands` limit, or 1,000 if it has none. Ending early gives back all but the hands played.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTable'}
            examples:
              against_bots: {value: {fill_with: club, hand_count: 10}}
              with_friends:
                value: {rules: {preset: called_ace}, clock_seconds: 60}
              with_real_cards:
                value:
                  cards: real
                  seats:
                    - {kind: guest, name: Ann}
                    - {kind: guest, name: Bob}
                    - {kind: guest, name: Cy}
                    - {kind: guest, name: Di}
                    - {kind: guest, name: Ed}
      responses:
        '201': {$ref: '#/components/responses/NewTableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: list_tables
      tags: [lobby]
      summary: List the public tables that have not finished
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema: {type: string, pattern: '^[0-9]{13}-[a-z2-7]{24}$'}
        - name: limit
          in: query
          description: The most to return.
          schema: {type: integer, default: 50, minimum: 1, maximum: 100}
        - name: status
          in: query
          description: '`waiting` tables have seats to fill.'
          schema: {type: string, enum: [waiting, playing, paused]}
        - name: players
          in: query
          description: The size of the table.
          schema: {type: integer, minimum: 3, maximum: 7}
        - name: partner
          in: query
          description: How the partner is found.
          schema: {$ref: '#/components/schemas/PartnerRule'}
      responses:
        '200': {$ref: '#/components/responses/TablePage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}:
    get:
      operationId: get_table
      tags: [tables]
      summary: Read your view of a table, or wait for it to change
      description: >-
        Without a token you get the spectator's view. A paused or finished table answers at once.
        If the wait runs out, the reply is still 200 with the view. With real cards, an `X-Scorekeeper-Key`
        header counts toward `may_score`.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: wait
          in: query
          description: >-
            Hold the reply up to this many seconds, until `after` and `until` both hold.
          schema:
            type: number
            default: 0.0
            minimum: 0.0
            maximum: 30.0
            format: double
        - name: after
          in: query
          description: Wait for a version past this one.
          schema: {type: integer, minimum: 0, maximum: 2147483648}
        - name: until
          in: query
          description: >-
            Wait for your turn, or for any legal action, which includes the crack window.
          schema: {type: string, enum: [turn, action]}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/actions:
    post:
      operationId: take_action
      tags: [tables]
      summary: Take one action, and get the view after it
      description: >-
        Do not answer a lone `decline` at once: the speed would tell others that you had no choice.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: receipt
          in: query
          description: Ask for a `Sheepshead-Receipt` header.
          schema: {type: boolean, default: false}
        - name: version
          in: query
          description: Refuse the action unless the table is at this version.
          schema: {type: integer, minimum: 0, maximum: 2147483648}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ActionRequest'}
            examples:
              pass: {value: {type: pass}}
              bury: {value: {type: bury, cards: [AS, TS]}}
              play: {value: {type: play, card: QC}}
      responses:
        '200': {$ref: '#/components/responses/ReceiptedTableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_seated`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            `wrong_phase`, `not_your_turn`, `card_not_held`, `must_pick`, `must_call`, `cannot_call`,
            `bad_bury`, `cannot_crack`, `cannot_recrack`, `cannot_blitz`, `must_follow_suit`,
            `called_card_duty`, `hold_card_duty`, `stale_version`, `table_paused`, `real_cards`
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/resume:
    post:
      operationId: resume_table
      tags: [tables]
      summary: Resume a table that paused because all of its players kept timing out
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_seated`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`table_not_paused`, `real_cards`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/end:
    post:
      operationId: end_table
      tags: [tables]
      summary: >-
        End the table after the hand in play: as host, or as a player once the host has left
      description: >-
        A hand can be cut short only if it paused with the players who were dealt in, or has waited
        five minutes for another player. It is then void, but can still be replayed. If the host
        is the only person at a paused table, or whoever asks is not the host, the clock plays
        the hand out instead, and it is paid.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EndRequest'}
            examples: {after_this_hand: {value: {}}}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`table_finished`, `not_stalled`, `tournament_table`, `pool_table`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/rematch:
    post:
      operationId: create_rematch
      tags: [tables]
      summary: Make a new table with a finished one's settings and players
      description: |-
        You host it and keep your seat, and the others' seats are reserved. The old table's `rematch_id` points to it. If there is one already, you get its view.

        Nobody whom the old host removed is invited, but they are not kept out.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201': {$ref: '#/components/responses/NewTableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_seated`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`table_not_finished`, `tournament_table`, `pool_table`, `real_cards`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/tables:
    get:
      operationId: list_my_tables
      tags: [lobby]
      summary: List the tables that you sit at or host, or those that have finished
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema: {type: string, pattern: '^[0-9]{13}-[a-z2-7]{24}$'}
        - name: limit
          in: query
          description: The most to return.
          schema: {type: integer, default: 50, minimum: 1, maximum: 100}
        - name: status
          in: query
          description: Which of your tables.
          schema: {default: live, type: string, enum: [live, finished]}
      responses:
        '200': {$ref: '#/components/responses/TablePage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/me/tournaments:
    get:
      operationId: list_my_tournaments
      tags: [lobby]
      summary: List the tournaments that you have hosted or entered, finished ones too
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema: {type: string, pattern: '^[0-9]{13}-[a-z2-7]{24}$'}
        - name: limit
          in: query
          description: The most to return.
          schema: {type: integer, default: 50, minimum: 1, maximum: 100}
      responses:
        '200':
          description: Tournaments, newest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TournamentPage'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/pools:
    get:
      operationId: list_pools
      tags: [pools]
      summary: List the pools
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      responses:
        '200':
          description: All of a server's pools.
          content:
            application/json: {schema: {$ref: '#/components/schemas/PoolList'}}
          links:
            FirstPoolCreateSeek: {$ref: '#/components/links/FirstPoolCreateSeek'}
            FirstPoolWithdrawSeek: {$ref: '#/components/links/FirstPoolWithdrawSeek'}
            FirstPoolGetLeaderboard: {$ref: '#/components/links/FirstPoolGetLeaderboard'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/pools/{id}/seeks:
    post:
      operationId: create_seek
      tags: [pools]
      summary: Ask for a rated table
      description: |-
        Then long-poll your feed, which says `seated`. A seeker who reads neither the feed nor `/v1/me` is passed over after 10 s, and their seek lapses after 60 s. To seek again while you wait changes nothing, but once you are seated it asks for another table.

        A long poll counts as reading for as long as it lasts, and an app's seek for its player gets 30 s more. No notice tells of a lapse: `/v1/me` lists your `seeks`. A pool holds 5,000 seekers. Its tables have no host, invitations, take-overs or rematch. After three time-outs running there, a person gets 5 s a move until they make one, and a program 1 s.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/PoolId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: A wait for a table, and where in the feed to hear of it.
          content:
            application/json: {schema: {$ref: '#/components/schemas/MadeSeek'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `wrong_pool`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: withdraw_seek
      tags: [pools]
      summary: Stop asking for a table
      description: >-
        It succeeds with no seek too, so read `/v1/me` afterwards: you may have just been seated.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters: [{$ref: '#/components/parameters/PoolId'}]
      responses:
        '204': {description: Success.}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/Refused', description: '`already_seated`'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/pools/{id}/leaderboard:
    get:
      operationId: get_leaderboard
      tags: [ratings]
      summary: Read a pool's leaderboard
      description: >-
        A player is on it a moment after their first table there has finished, and so is a house
        bot. A page goes by rank, so a player whose rank changes between pages can be missed or
        come twice.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/PoolId'}
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema: {type: string, pattern: '^[0-9]{1,9}$'}
        - name: limit
          in: query
          description: The most to return.
          schema: {type: integer, default: 50, minimum: 1, maximum: 100}
      responses:
        '200':
          description: A pool's ratings, best first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Leaderboard'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/players/{id}/ratings/{pool}:
    get:
      operationId: get_rating_chart
      tags: [ratings]
      summary: Read how a player's rating in one pool has moved
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/PlayerId'}
        - {$ref: '#/components/parameters/RatedPool'}
      responses:
        '200':
          description: How a player's rating in a pool has moved.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RatingChart'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/seats:
    post:
      operationId: take_seat
      tags: [seats]
      summary: Sit down, or as host seat a bot or invite a player
      description: |-
        Name a bot's `seat` to take it over between hands. In mid-hand, add `next_hand` to claim it: `you` stays null until the next deal seats you.

        `player_id` reserves an open seat or, once play has begun, a bot's, which the bot plays until that player takes it. They need no join code, and it lets them back in if they were removed. Only sitting down gives a receipt.

        With real cards, the scorekeeper sends a `name` between hands. A newcomer gets a new seat, and one who comes back gets their own.

        A claim needs room in your quota of tables, but takes it up only from the deal. An invitation takes up none. A table allows 1,000 changes of seats, and as many again for the host and reserved seats. Any player but the host can sit down 50 times. The host can send 500 invitations, and 20 to one player.
      security: [{token: []}, {appKey: [], appPlayer: []}, {scorekeeperKey: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: receipt
          in: query
          description: Ask for a `Sheepshead-Receipt` header.
          schema: {type: boolean, default: false}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SitRequest'}
            examples:
              with_a_code: {value: {join_code: K7MQ2XPD}}
              a_bot: {value: {bot: club}}
              a_guest: {value: {name: Flo, left_of: 2}}
      responses:
        '201': {$ref: '#/components/responses/ReceiptedTableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: >-
            `not_your_player`, `suspended`, `not_host`, `not_scorekeeper`, `join_code_needed`,
            `removed_by_host`
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_seat`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            `table_finished`, `table_full`, `seat_taken`, `already_seated`, `hand_in_play`, `tournament_table`,
            `pool_table`, `real_cards`, `virtual_cards`, `too_many_changes`
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/seats/{seat}:
    delete:
      operationId: leave_seat
      tags: [seats]
      summary: Leave, or as host remove a player
      description: |-
        Once play has started, a bot takes the seat. This also drops a claim, and declines or withdraws an invitation. A player whose seat or claim the host takes away cannot sit again until invited. With real cards it is for the scorekeeper, and the others play on with one fewer.

        When the last person leaves a table with no `hand_count`, that hand is the last. With a `hand_count`, the hands that remain count against the host's `bot_hands`. Leaving is never refused: past that limit, the hand is the last.
      security: [{token: []}, {appKey: [], appPlayer: []}, {scorekeeperKey: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/Seat'}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`, `not_scorekeeper`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_seat`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`table_finished`, `seat_not_held`, `tournament_table`, `too_many_changes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: rename_guest
      tags: [real_cards]
      summary: Mend a name at a table with real cards
      security: [{token: []}, {appKey: [], appPlayer: []}, {scorekeeperKey: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/Seat'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GuestName'}
            examples: {with_an_initial: {value: {name: Ann K}}}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_scorekeeper`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_seat`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`already_seated`, `tournament_table`, `virtual_cards`, `too_many_changes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/entropy:
    post:
      operationId: add_entropy
      tags: [seats]
      summary: Add to the shuffle, from the next deal on
      description: |-
        The server fixed its seeds first. So if nobody's entropy changes after yours, which a receipt can show, nobody else can have chosen the deal.

        Between deals a table takes 2,000 changes of entropy, claims and join code, and 200 from one player.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: receipt
          in: query
          description: Ask for a `Sheepshead-Receipt` header.
          schema: {type: boolean, default: false}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntropyRequest'}
            examples: {anything: {value: {entropy: rain on a tin roof 7731}}}
      responses:
        '200': {$ref: '#/components/responses/ReceiptedTableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_seated`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`table_finished`, `real_cards`, `too_many_changes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/join-code:
    post:
      operationId: change_join_code
      tags: [seats]
      summary: As host, replace the join code with a new random one
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`table_finished`, `real_cards`, `too_many_changes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/events:
    get:
      operationId: list_events
      tags: [events]
      summary: Read a table's events, or wait for the next
      description: >-
        Every viewer gets every `seq`, from 1 with no gaps. A finished table answers at once.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: after
          in: query
          description: The last `seq` that you have.
          schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        - name: limit
          in: query
          description: The most events to return.
          schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        - name: wait
          in: query
          description: Hold the reply up to this many seconds, until there is an event.
          schema:
            type: number
            default: 0.0
            minimum: 0.0
            maximum: 30.0
            format: double
      responses:
        '200':
          description: Events in order, as the caller may see them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              example:
                events:
                  - seq: 2
                    type: hand_dealt
                    number: 1
                    dealer: 4
                    order: [0, 1, 2, 3, 4]
                    doublers: 0
                    cards: [JH, AD, KD, AC, 9C, 9H]
                    at: '2026-03-14T19:30:00Z'
                  - seq: 3
                    type: passed
                    seat: 0
                    by: person
                    at: '2026-03-14T19:30:02Z'
                  - seq: 4
                    type: picked
                    seat: 1
                    blitz: []
                    blind: null
                    by: bot
                    at: '2026-03-14T19:30:03Z'
                  - seq: 5
                    type: called
                    seat: 1
                    card: AC
                    under: false
                    under_card: null
                    by: bot
                    at: '2026-03-14T19:30:04Z'
                  - seq: 6
                    type: buried
                    seat: 1
                    cards: null
                    called: AC
                    by: bot
                    at: '2026-03-14T19:30:05Z'
                  - seq: 7
                    type: play_began
                    leader: 0
                    window: false
                    at: '2026-03-14T19:30:05Z'
                  - seq: 8
                    type: card_played
                    seat: 0
                    card: KD
                    under: false
                    by: person
                    at: '2026-03-14T19:30:07Z'
                version: 15
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/stream:
    get:
      operationId: stream_events
      tags: [events]
      summary: Follow a table as server-sent events
      description: |-
        Each message has no name, its `id` is the `seq`, and its `data` is the event's JSON. A message named `heartbeat` comes at the start and every 15 seconds: reconnect if you miss two. One named `end` follows the last event of a finished table. One named `rewind` says that a failover of Redis has lost the events after its `id`: read the view again.

        With `views=true`, a message named `view` follows the events that you lack, if any, and then each batch of new ones. Its `data` is what `GET /v1/tables/{id}` would give you then.

        A stream belongs to the token that opened it, so a spectator who signs up needs a new one. Disputes and a rematch can add events after `end`: read those from `/events`.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: after
          in: query
          description: The last `seq` that you have.
          schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        - name: ticket
          in: query
          description: Stands in for the token, for a browser's `EventSource`.
          schema:
            type: string
            minLength: 1
            maxLength: 200
            pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
              \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        - name: views
          in: query
          description: Also send your view after each batch of events.
          schema: {type: boolean, default: false}
        - name: Last-Event-ID
          in: header
          description: Overrides `after`. A browser sends it when it reconnects.
          schema: {type: string, pattern: '^[0-9]{0,10}$'}
      responses:
        '200':
          description: Success.
          content:
            text/event-stream:
              schema:
                description: >-
                  The `data` of a message with no name is a `TableEvent`. That of one named `view`
                  is a `TableView`.
        '204': {description: 'The table has finished, and you have every event.'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/stream-tickets:
    post:
      operationId: create_stream_ticket
      tags: [events]
      summary: Get a ticket for the stream, so that your token need not go in a URL
      description: |-
        It lasts at least six hours, or until your token is replaced. Whoever has it can see your cards, and with `views=true` all of your view, the join code included.

        They cannot act for you, but with the code they can take a free seat or a bot's. `EventSource` gives up for good on an error reply. When it is `CLOSED`, get a new ticket and add `&after=`.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Reads one table's stream as its owner, and does nothing else.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StreamTicket'}
              example:
                ticket: p6wd3ybn5scq2vxk7gme4tuh.1773538200000.Xq3vJ0b8mT5rW2yLc9HdKe7uNf1aZs4gPo6iBt-xV_E
                url: /v1/tables/t4kq7mzx2bvw5ndc3hrf6jpa/stream?ticket=p6wd3ybn5scq2vxk7gme4tuh.1773538200000.Xq3vJ0b8mT5rW2yLc9HdKe7uNf1aZs4gPo6iBt-xV_E
                expires_at: '2026-03-15T01:30:00Z'
          links: {StreamWithTicket: {$ref: '#/components/links/StreamWithTicket'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands:
    get:
      operationId: get_score_sheet
      tags: [scores]
      summary: Read the score sheet
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: after
          in: query
          description: Start after this hand.
          schema: {type: integer, default: 0, minimum: 0, maximum: 4096}
        - name: limit
          in: query
          description: The most hands to return.
          schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
      responses:
        '200':
          description: >-
            A row for each closed hand. Payments and totals follow rulings, and sum to zero.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoreSheet'}
              example:
                hands:
                  - number: 1
                    kind: picked
                    dealer: 4
                    playing: [0, 1, 2, 3, 4]
                    holders:
                      - kind: player
                        player_id: p6wd3ybn5scq2vxk7gme4tuh
                        name: Ann
                        bot: null
                      - kind: bot
                        player_id: null
                        name: Club bot 1
                        bot: club
                      - kind: bot
                        player_id: null
                        name: Club bot 2
                        bot: club
                      - kind: bot
                        player_id: null
                        name: Club bot 3
                        bot: club
                      - kind: bot
                        player_id: null
                        name: Club bot 4
                        bot: club
                    picker: 1
                    partner: 0
                    cracker: null
                    recracker: null
                    points: [0, 20, 25, 65, 0]
                    picking_points: 30
                    grade: schneider
                    multiplier: 1
                    factors: []
                    explanation:
                      - >-
                        The picking side took 2 of 6 tricks and 30 points (10 of them buried),
                        and loses with schneider: the stake is 2.
                      - Each defender collects 2, and the picker pays 4 and the partner 2.
                    payments: [-2, -4, 2, 2, 2]
                    totals: [-2, -4, 2, 2, 2]
                    ruling: null
                    replay_url: /tables/t4kq7mzx2bvw5ndc3hrf6jpa/hands/1
                    entry: null
                    corrections: []
                    present: []
                next: null
                seats:
                  - seat: 0
                    kind: player
                    player_id: p6wd3ybn5scq2vxk7gme4tuh
                    name: Ann
                    bot: null
                    score: -2
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 1
                    kind: bot
                    player_id: null
                    name: Club bot 1
                    bot: club
                    score: -4
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 2
                    kind: bot
                    player_id: null
                    name: Club bot 2
                    bot: club
                    score: 2
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 3
                    kind: bot
                    player_id: null
                    name: Club bot 3
                    bot: club
                    score: 2
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 4
                    kind: bot
                    player_id: null
                    name: Club bot 4
                    bot: club
                    score: 2
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                players:
                  - name: Ann
                    player_id: p6wd3ybn5scq2vxk7gme4tuh
                    bot: null
                    seat: 0
                    hands_played: 1
                    score: -2
                    picks: 0
                    picks_won: 0
                    times_partner: 1
                    cracks: 0
                    cracks_won: 0
                    leasters: 0
                    leasters_won: 0
                    rank: 4
                  - name: Club bot 1
                    player_id: null
                    bot: club
                    seat: 1
                    hands_played: 1
                    score: -4
                    picks: 1
                    picks_won: 0
                    times_partner: 0
                    cracks: 0
                    cracks_won: 0
                    leasters: 0
                    leasters_won: 0
                    rank: 5
                  - name: Club bot 2
                    player_id: null
                    bot: club
                    seat: 2
                    hands_played: 1
                    score: 2
                    picks: 0
                    picks_won: 0
                    times_partner: 0
                    cracks: 0
                    cracks_won: 0
                    leasters: 0
                    leasters_won: 0
                    rank: 1
                  - name: Club bot 3
                    player_id: null
                    bot: club
                    seat: 3
                    hands_played: 1
                    score: 2
                    picks: 0
                    picks_won: 0
                    times_partner: 0
                    cracks: 0
                    cracks_won: 0
                    leasters: 0
                    leasters_won: 0
                    rank: 1
                  - name: Club bot 4
                    player_id: null
                    bot: club
                    seat: 4
                    hands_played: 1
                    score: 2
                    picks: 0
                    picks_won: 0
                    times_partner: 0
                    cracks: 0
                    cracks_won: 0
                    leasters: 0
                    leasters_won: 0
                    rank: 1
          links:
            FirstHandCorrectHand: {$ref: '#/components/links/FirstHandCorrectHand'}
            FirstHandGetRecord: {$ref: '#/components/links/FirstHandGetRecord'}
            FirstHandGetReplayStep: {$ref: '#/components/links/FirstHandGetReplayStep'}
            FirstHandGetReplay: {$ref: '#/components/links/FirstHandGetReplay'}
            FirstHandCreateDispute: {$ref: '#/components/links/FirstHandCreateDispute'}
            FirstHandGetReview: {$ref: '#/components/links/FirstHandGetReview'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: enter_hand
      tags: [real_cards]
      summary: Enter a hand of real cards, and get its row of the score sheet
      description: |-
        The dealer, who sits out and the doublers follow from the hands before. Send `number`, so that two scorekeepers cannot both enter one hand. A hand that is entered whole is judged by the table's rules and doublers, and has a replay.

        Send `present` if the hand may arrive after someone has left. Three or four who are present play with no partner, and a table that began so and grows to five plays jack of diamonds. A table takes 24 seats, 2,000 deals, and 500 corrections and changes of seats.
      security: [{token: []}, {appKey: [], appPlayer: []}, {scorekeeperKey: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HandRequest'}
            examples:
              by_its_points:
                value: {picker: 1, partner: 3, picking_points: 76, cracker: 4}
              by_its_outcome:
                value: {picker: 1, partner: null, outcome: lost_schwarz}
              a_leaster: {value: {kind: leaster, seat: 2}}
      responses:
        '201': {$ref: '#/components/responses/SheetRow'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_scorekeeper`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_seat`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            `must_pick`, `cannot_call`, `cannot_crack`, `cannot_recrack`, `cannot_blitz`, `table_finished`,
            `virtual_cards`, `sitting_out`, `not_in_rules`, `wrong_hand_number`, `wrong_players`,
            `too_few_players`, `totals_entered`, `too_many_changes`, `illegal_record`
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands.csv:
    get:
      operationId: get_score_sheet_csv
      tags: [scores]
      summary: Download the score sheet, for a spreadsheet
      description: |-
        It has a row for each closed hand, with a column of payments and one of running totals for each seat. Those columns are named for whoever has the seat now. A last column is added if a host has ruled on a hand that they played, and a last row if they entered the totals.

        Every CSV file is UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula gets an apostrophe in front, so a player called `=1+1` appears as `'=1+1`.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters: [{$ref: '#/components/parameters/TableId'}]
      responses:
        '200':
          description: Success.
          content: {text/csv: {schema: {type: string}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/players.csv:
    get:
      operationId: get_player_figures_csv
      tags: [scores]
      summary: Download each player's figures from the score sheet, for a spreadsheet
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters: [{$ref: '#/components/parameters/TableId'}]
      responses:
        '200':
          description: Success.
          content: {text/csv: {schema: {type: string}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands/{n}/corrections:
    post:
      operationId: correct_hand
      tags: [real_cards]
      summary: >-
        Correct a hand of real cards, or strike it out. Its row keeps what it said before
      description: >-
        Later hands keep their dealers, and are paid again if this changes their doublers. It
        works after the table has finished, and a hand that is then struck out can be made up.
      security: [{token: []}, {appKey: [], appPlayer: []}, {scorekeeperKey: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/HandNumber'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CorrectionRequest'}
            examples:
              other_points:
                value:
                  picker: 1
                  partner: 3
                  picking_points: 59
                  reason: Recounted.
              struck_out: {value: {kind: void}}
      responses:
        '201': {$ref: '#/components/responses/SheetRow'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_scorekeeper`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_seat`, `no_such_hand`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            `must_pick`, `cannot_call`, `cannot_crack`, `cannot_recrack`, `cannot_blitz`, `virtual_cards`,
            `sitting_out`, `not_in_rules`, `wrong_players`, `totals_entered`, `too_many_changes`,
            `illegal_record`
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/totals:
    post:
      operationId: enter_totals
      tags: [real_cards]
      summary: >-
        As host, give a real-cards table's totals, which replace its hands' and finish it
      description: To correct them, send them again.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: version
          in: query
          description: >-
            Refuse them unless the table is at this version: a hand may have come in.
          schema: {type: integer, minimum: 0, maximum: 2147483648}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TotalsRequest'}
            examples: {five_players: {value: {scores: [12, -3, 0, -14, 5]}}}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`stale_version`, `virtual_cards`, `too_many_changes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/scorekeeper-key:
    post:
      operationId: change_scorekeeper_key
      tags: [real_cards]
      summary: As host, replace the scorekeeper's key. The old one stops working at once
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TableView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`virtual_cards`, `too_many_changes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands/{n}:
    get:
      operationId: get_record
      tags: [replays]
      summary: >-
        Export a settled hand, with its result, its shuffle's proof, its signature and rulings
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/HandNumber'}
        - name: format
          in: query
          description: '`text` is the short notation.'
          schema: {default: json, type: string, enum: [json, text]}
      responses:
        '200':
          description: One hand, whole.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Record'}
              example:
                format: 1
                title: null
                table_id: t4kq7mzx2bvw5ndc3hrf6jpa
                number: 1
                names: [Ann, Club bot 1, Club bot 2, Club bot 3, Club bot 4]
                dealt_at: '2026-03-14T19:30:00Z'
                ended_at: '2026-03-14T19:30:43Z'
                rules:
                  players: 5
                  partner: called_ace
                  call_up: false
                  call_under: true
                  no_pick: leaster
                  leaster_needs_trick: true
                  leaster_blind: last_trick
                  doublers: multiply
                  crack: 'off'
                  blitz: true
                  blitz_recrack: either
                  name_recracker: true
                  stakes: [1, 2, 3]
                  solo_doubles: false
                  double_on_the_bump: false
                  partner_pays: unless_no_trick
                  max_multiplier: 1024
                dealer: 4
                doublers: 0
                hands:
                  - [JH, AD, KD, AC, 9C, 9H]
                  - [QD, JC, JS, JD, 9D, KC]
                  - [TD, 8D, 7D, 7C, AS, 9S]
                  - [QC, QS, QH, TS, 8S, 7H]
                  - [TC, 8C, KS, 7S, AH, KH]
                blind: [TH, 8H]
                actions:
                  - seat: 0
                    type: pass
                    at: '2026-03-14T19:30:02Z'
                    by: person
                  - {seat: 1, type: pick, at: '2026-03-14T19:30:03Z', by: bot}
                  - seat: 1
                    type: call
                    card: AC
                    at: '2026-03-14T19:30:04Z'
                    by: bot
                  - seat: 1
                    type: bury
                    cards: [TH, 8H]
                    at: '2026-03-14T19:30:05Z'
                    by: bot
                  - seat: 0
                    type: play
                    card: KD
                    at: '2026-03-14T19:30:07Z'
                    by: person
                  - seat: 1
                    type: play
                    card: 9D
                    at: '2026-03-14T19:30:08Z'
                    by: bot
                  - seat: 2
                    type: play
                    card: TD
                    at: '2026-03-14T19:30:09Z'
                    by: bot
                  - seat: 3
                    type: play
                    card: QH
                    at: '2026-03-14T19:30:10Z'
                    by: bot
                  - seat: 4
                    type: play
                    card: TC
                    at: '2026-03-14T19:30:11Z'
                    by: bot
                  - seat: 3
                    type: play
                    card: 7H
                    at: '2026-03-14T19:30:13Z'
                    by: bot
                  - seat: 4
                    type: play
                    card: KH
                    at: '2026-03-14T19:30:14Z'
                    by: bot
                  - seat: 0
                    type: play
                    card: 9H
                    at: '2026-03-14T19:30:15Z'
                    by: person
                  - seat: 1
                    type: play
                    card: JD
                    at: '2026-03-14T19:30:16Z'
                    by: bot
                  - seat: 2
                    type: play
                    card: 7C
                    at: '2026-03-14T19:30:17Z'
                    by: bot
                  - seat: 1
                    type: play
                    card: JS
                    at: '2026-03-14T19:30:19Z'
                    by: bot
                  - seat: 2
                    type: play
                    card: 7D
                    at: '2026-03-14T19:30:20Z'
                    by: bot
                  - seat: 3
                    type: play
                    card: QS
                    at: '2026-03-14T19:30:21Z'
                    by: bot
                  - seat: 4
                    type: play
                    card: AH
                    at: '2026-03-14T19:30:22Z'
                    by: bot
                  - seat: 0
                    type: play
                    card: JH
                    at: '2026-03-14T19:30:23Z'
                    by: person
                  - seat: 3
                    type: play
                    card: 8S
                    at: '2026-03-14T19:30:25Z'
                    by: bot
                  - seat: 4
                    type: play
                    card: 7S
                    at: '2026-03-14T19:30:26Z'
                    by: bot
                  - seat: 0
                    type: play
                    card: AD
                    at: '2026-03-14T19:30:27Z'
                    by: person
                  - seat: 1
                    type: play
                    card: QD
                    at: '2026-03-14T19:30:28Z'
                    by: bot
                  - seat: 2
                    type: play
                    card: 9S
                    at: '2026-03-14T19:30:29Z'
                    by: bot
                  - seat: 1
                    type: play
                    card: KC
                    at: '2026-03-14T19:30:31Z'
                    by: bot
                  - seat: 2
                    type: play
                    card: 8D
                    at: '2026-03-14T19:30:32Z'
                    by: bot
                  - seat: 3
                    type: play
                    card: TS
                    at: '2026-03-14T19:30:33Z'
                    by: bot
                  - seat: 4
                    type: play
                    card: 8C
                    at: '2026-03-14T19:30:34Z'
                    by: bot
                  - seat: 0
                    type: play
                    card: AC
                    at: '2026-03-14T19:30:35Z'
                    by: person
                  - seat: 2
                    type: play
                    card: AS
                    at: '2026-03-14T19:30:37Z'
                    by: bot
                  - seat: 3
                    type: play
                    card: QC
                    at: '2026-03-14T19:30:38Z'
                    by: bot
                  - seat: 4
                    type: play
                    card: KS
                    at: '2026-03-14T19:30:39Z'
                    by: bot
                  - seat: 0
                    type: play
                    card: 9C
                    at: '2026-03-14T19:30:40Z'
                    by: person
                  - seat: 1
                    type: play
                    card: JC
                    at: '2026-03-14T19:30:41Z'
                    by: bot
                proof: null
                result:
                  kind: picked
                  picker: 1
                  partner: 0
                  trick_winners: [3, 1, 3, 1, 2, 3]
                  points: [0, 20, 25, 65, 0]
                  picking_points: 30
                  multiplier: 1
                  payments: [-2, -4, 2, 2, 2]
                  explanation:
                    - >-
                      The picking side took 2 of 6 tricks and 30 points (10 of them buried), and
                      loses with schneider: the stake is 2.
                    - Each defender collects 2, and the picker pays 4 and the partner 2.
            text/plain: {schema: {type: string}}
          links: {RefereeRecord: {$ref: '#/components/links/RefereeRecord'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_hand`, `no_record`'
        '409': {$ref: '#/components/responses/Refused', description: '`hand_not_settled`'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/records:
    get:
      operationId: list_records
      tags: [replays]
      summary: 'Export every settled hand as JSON Lines: a record a line, in order'
      description: >-
        A hand that was cut short, or entered as an outcome, is left out. If the reply breaks
        off, ask again with `after`.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - name: after
          in: query
          description: Start after this hand.
          schema: {type: integer, default: 0, minimum: 0, maximum: 4096}
      responses:
        '200':
          description: Success.
          content:
            application/x-ndjson: {schema: {type: string}}
            text/plain: {schema: {type: string}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands/{n}/replay:
    get:
      operationId: get_replay_step
      tags: [replays]
      summary: See a settled hand at one step, with all cards open or as one seat saw it
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/HandNumber'}
        - name: seat
          in: query
          description: Show what this seat saw. By default all cards are open.
          schema: {type: integer, minimum: 0, maximum: 6}
        - name: step
          in: query
          description: How many actions have been taken. By default, all.
          schema: {type: integer, minimum: 0, maximum: 2147483648}
      responses:
        '200':
          description: A settled hand after `step` actions.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ReplayStep'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: >-
            `not_found`, `no_such_seat`, `no_such_hand`, `no_record`, `no_such_step`
        '409': {$ref: '#/components/responses/Refused', description: '`hand_not_settled`'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands/{n}/frames:
    get:
      operationId: get_replay
      tags: [replays]
      summary: >-
        Get every step of a settled hand at once, with its refused attempts and its disputes
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/HandNumber'}
        - name: seat
          in: query
          description: Show what this seat saw. By default all cards are open.
          schema: {type: integer, minimum: 0, maximum: 6}
      responses:
        '200': {$ref: '#/components/responses/Replay'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_seat`, `no_such_hand`, `no_record`'
        '409': {$ref: '#/components/responses/Refused', description: '`hand_not_settled`'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/replays:
    post:
      operationId: referee_record
      tags: [replays]
      summary: Referee any record, in JSON or the short notation
      description: >-
        The reply is 200 whether or not the hand is legal. Nothing is stored. A signature is checked
        with this server's keys.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      requestBody: {$ref: '#/components/requestBodies/Record'}
      responses:
        '200':
          description: The referee's finding on a record.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
              example:
                legal: true
                finished: false
                fault: null
                steps:
                  - seat: 0
                    action: {type: pass}
                    legal_actions: [{type: pass}, {type: pick}]
                  - seat: 1
                    action: {type: pick}
                    legal_actions: [{type: pass}, {type: pick}]
                result: null
                proof:
                  status: absent
                  detail: The record has no proof of its shuffle.
                  entropy_seats: []
                  seat: null
                  bot_entropy_seats: []
                signature:
                  status: none
                  detail: >-
                    The hand is unsigned, so an edit that leaves it legal would not show.
                  key_id: null
                mentions: []
                assumed: []
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/replays/frames:
    post:
      operationId: replay_record
      tags: [replays]
      summary: Get every step of any record, as far as it is legal
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - name: seat
          in: query
          description: Show what this seat saw. By default all cards are open.
          schema: {type: integer, minimum: 0, maximum: 6}
      requestBody: {$ref: '#/components/requestBodies/Record'}
      responses:
        '200': {$ref: '#/components/responses/Replay'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound', description: '`no_such_seat`'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/signing-keys:
    get:
      operationId: list_signing_keys
      tags: [replays]
      summary: Read the public keys of this server's signatures and receipts
      description: >-
        Save them before there is a dispute. A server that has never had a key gives an empty
        set.
      security: []
      responses:
        '200':
          description: >-
            A JWK set: the key that signs now, if any, and then the retired ones.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SigningKeys'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
  /v1/tables/{id}/hands/{n}/disputes:
    post:
      operationId: create_dispute
      tags: [disputes]
      summary: Dispute a settled hand of a table that you host, or have played at
      description: |-
        A worker then audits the shuffle, every action, the payment and the signature, and attaches its finding. The players and the host hear of it in their feeds.

        A table takes 100 disputes, and 10 from one player.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/HandNumber'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewDispute'}
            examples:
              a_renege: {value: {reason: Seat 3 had a club in the second trick.}}
      responses:
        '201': {$ref: '#/components/responses/Dispute'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_seated`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_hand`, `no_record`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`hand_not_settled`, `real_cards`, `already_disputed`, `too_many_disputes`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/disputes:
    get:
      operationId: list_disputes
      tags: [disputes]
      summary: List a table's disputes, with their audits and rulings
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters: [{$ref: '#/components/parameters/TableId'}]
      responses:
        '200':
          description: All of a table's disputes, oldest first. There are at most 100.
          content:
            application/json: {schema: {$ref: '#/components/schemas/DisputeList'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/disputes/{dispute}/rulings:
    post:
      operationId: create_ruling
      tags: [disputes]
      summary: As host, rule on a dispute
      description: |-
        Scores and picks won follow at once, after the table has finished too. A later ruling on the same hand replaces an earlier one, whichever dispute that was on: so `stand` undoes a `void`. To keep the ruling in force, send it again.

        A dispute takes 5 rulings.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/DisputeNumber'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRuling'}
            examples:
              let_it_stand: {value: {ruling: stand}}
              other_payments:
                value: {ruling: adjust, payments: [1, 1, 1, -4, 1], reason: Talk.}
      responses:
        '201': {$ref: '#/components/responses/Dispute'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_dispute`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/Refused', description: '`too_many_changes`'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments:
    post:
      operationId: create_tournament
      tags: [tournaments]
      summary: Make a tournament, with you as its host
      description: |-
        The host need not play, and so is not entered yet. A tournament expires if it waits 30 days for its host to start a round.

        Its tables have no coach, and cannot be joined, left or ended on their own.

        It counts against the host's `new_tables` limit, as does each bot that is entered and, with real cards, each five names or fewer in a request. With virtual cards each bot, filler bot and person entered by name counts against `bot_hands`: `rounds` times `hand_count`, divided by the players in a hand. Ending early gives back all but the hands that are played.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTournament'}
            examples:
              a_club_night:
                value:
                  name: Tuesday night
                  rules: {preset: tournament}
                  rounds: 3
                  hand_count: 20
                  manual_rounds: true
              a_contest_of_bots:
                value: {rounds: 2, hand_count: 5, pace_ms: 0, public: true}
      responses:
        '201':
          description: A tournament, with its rounds and its standings.
          headers: {Location: {$ref: '#/components/headers/Location'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/TournamentView'}}
          links:
            GetTournament: {$ref: '#/components/links/GetTournament'}
            GetStandingsCsv: {$ref: '#/components/links/GetStandingsCsv'}
            ListScorekeepers: {$ref: '#/components/links/ListScorekeepers'}
            StartRound: {$ref: '#/components/links/StartRound'}
            EndTournament: {$ref: '#/components/links/EndTournament'}
            ChangeTournamentJoinCode:
              $ref: '#/components/links/ChangeTournamentJoinCode'
            EnterTournament: {$ref: '#/components/links/EnterTournament'}
            EnterNames: {$ref: '#/components/links/EnterNames'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}:
    get:
      operationId: get_tournament
      tags: [tournaments]
      summary: Read a tournament's rounds and standings, or wait for them to change
      description: >-
        Anyone with the id may. A finished tournament answers at once. If the wait runs out, the
        reply is still 200 with the view.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - name: wait
          in: query
          description: >-
            Hold the reply up to this many seconds, until `after` and `until` both hold.
          schema:
            type: number
            default: 0.0
            minimum: 0.0
            maximum: 30.0
            format: double
        - name: after
          in: query
          description: Wait for a version past this one.
          schema: {type: integer, minimum: 0, maximum: 2147483648}
        - name: until
          in: query
          description: Wait until no round is in play, or for the last one to end.
          schema: {type: string, enum: [round_end, finished]}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/standings.csv:
    get:
      operationId: get_standings_csv
      tags: [tournaments]
      summary: >-
        Download the standings, for a spreadsheet. Any penalties add two last columns
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters: [{$ref: '#/components/parameters/TournamentId'}]
      responses:
        '200':
          description: Success.
          content: {text/csv: {schema: {type: string}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/scorekeepers:
    get:
      operationId: list_scorekeepers
      tags: [tournaments]
      summary: >-
        As host, get a scorekeeper's link for each table of the latest round of real cards
      description: >-
        Whoever has one can enter and correct that table's hands, with no sign-up.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters: [{$ref: '#/components/parameters/TournamentId'}]
      responses:
        '200':
          description: The scorekeepers' links for a round.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Scorekeepers'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused', description: '`virtual_cards`'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/start:
    post:
      operationId: start_round
      tags: [tournaments]
      summary: As host, start the tournament, or its next round
      description: >-
        The first start needs enough to fill one table, and after it only the host can make entries.
        A later one ends a break. Entrants then find their tables in `GET /v1/me`.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`too_few_entrants`, `round_in_play`, `tournament_finished`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/end:
    post:
      operationId: end_tournament
      tags: [tournaments]
      summary: As host, end the tournament after the round in play
      description: >-
        Between rounds it finishes at once, and before the start this calls it off. A round that
        is cut short counts every hand that was played, so some entrants may have had more than
        others.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentEndRequest'}
            examples:
              after_this_round: {value: {}}
              after_the_hands_in_play: {value: {cut_short: true}}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`tournament_finished`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/join-code:
    post:
      operationId: change_tournament_join_code
      tags: [tournaments]
      summary: As host, replace the tournament's join code with a new random one
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`too_many_changes`, `entries_closed`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants:
    post:
      operationId: enter_tournament
      tags: [entrants]
      summary: Enter, or as host enter a bot or a person by name
      description: |-
        With virtual cards, a person entered by name is a new player, and counts as a sign-up. Hand them the `link`. Unless it is a `namesake`, no name is entered this way twice, so a request whose reply was lost is safe to send again. Between rounds, only the host can make entries.

        Names that differ only in capitals, spacing or Unicode form are namesakes. A tournament takes 5,000 entries, withdrawals, returns and new join codes, and any player but the host can enter 10 times.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntryRequest'}
            examples:
              with_a_code: {value: {join_code: K7MQ2XPD}}
              a_bot: {value: {bot: club}}
              a_person,_by_name: {value: {name: Ann}}
      responses:
        '201': {$ref: '#/components/responses/TournamentEntry'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: >-
            `sign_up_closed`, `not_your_player`, `suspended`, `not_host`, `join_code_needed`
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_entrant`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            `real_cards`, `too_many_changes`, `already_entered`, `entries_closed`, `tournament_full`
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants/batch:
    post:
      operationId: enter_names
      tags: [entrants]
      summary: 'As host, enter a list of people by name: all of them, or none'
      description: >-
        Those who are in the standings already are skipped, so the same list again enters nobody,
        and a longer one only its new names. With virtual cards each counts as a sign-up.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntryListRequest'}
            examples:
              with_two_of_one_name: {value: {names: [Ann, Mike, Mike]}}
      responses:
        '201':
          description: What came of a list of names.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TournamentEntries'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`sign_up_closed`, `not_your_player`, `suspended`, `not_host`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`too_many_changes`, `entries_closed`, `tournament_full`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants/{entrant}/link:
    post:
      operationId: repeat_entrant_link
      tags: [entrants]
      summary: As host, get the link of a person whom you entered by name
      description: |-
        It is the same link each time. Once they or you have replaced a token, it cannot be shown. At real cards the first request makes them a player, and counts as a sign-up.

        Whoever has the link plays as that entrant and sees their cards. The entrant can end it with `POST /v1/me/token`. At real cards, erasing them needs the player that this makes.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/EntrantNumber'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TournamentEntry'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`sign_up_closed`, `not_your_player`, `suspended`, `not_host`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_entrant`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/Refused', description: '`no_link`'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants/{entrant}:
    delete:
      operationId: withdraw_entrant
      tags: [entrants]
      summary: Withdraw, or as host withdraw an entrant
      description: |-
        Before the start this takes them off the list. After it, they are drawn no more, and rank below all who stayed. A bot plays out their round, or at real cards their table goes on without them.

        A table ends after the hand in play once all of its entrants have withdrawn. At real cards it ends when those who are left have had their hands, or are fewer than three.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/EntrantNumber'}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_entrant`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`tournament_finished`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants/{entrant}/return:
    post:
      operationId: bring_entrant_back
      tags: [entrants]
      summary: As host, bring back an entrant who has withdrawn, with their score
      description: >-
        They are drawn in the next round. In mid-round, at real cards they have their seat again
        a moment later, and with virtual cards this is refused.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/EntrantNumber'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_entrant`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: '`too_many_changes`, `entries_closed`, `tournament_full`'
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants/{entrant}/penalties:
    post:
      operationId: give_penalty
      tags: [entrants]
      summary: As host, take units off one entrant's score, even after the finish
      description: |-
        Nobody else gains them, and no table's sheet changes.

        A tournament takes 1,000 penalties, and 20 for one entrant. The reason is erased with the host or with that entrant.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/EntrantNumber'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PenaltyRequest'}
            examples:
              a_revoke: {value: {units: 5, reason: Did not follow suit in hand 7.}}
      responses:
        '201': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_entrant`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/Refused', description: '`too_many_changes`'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tournaments/{id}/entrants/{entrant}/penalties/{penalty}:
    delete:
      operationId: lift_penalty
      tags: [entrants]
      summary: >-
        As host, give a penalty's units back. It stays in the standings, marked as lifted
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TournamentId'}
        - {$ref: '#/components/parameters/EntrantNumber'}
        - {$ref: '#/components/parameters/PenaltyNumber'}
      responses:
        '200': {$ref: '#/components/responses/TournamentView'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_host`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_entrant`, `no_such_penalty`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/name-lists:
    post:
      operationId: read_name_list
      tags: [names]
      summary: Read the names in a list
      description: |-
        It takes one name a line, with or without numbers or bullets; CSV with commas, semicolons or tabs, in any usual encoding; or an .xlsx workbook. Headings and other columns are left out. Nothing is stored. `notes` says what was assumed, and `questions` how to read it another way.

        The limits are 512 KiB, 1,000 names, 5,000 lines and 50,000 cells. A workbook may unpack to 2 MiB, and is read as far as sheet 20, row 5,000 and column 50.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - name: columns
          in: query
          description: >-
            The columns to join into a name, from 1, such as `3,2`. With `all`, each cell is a
            name.
          schema: {type: string, pattern: '^(all|[1-9][0-9]?(,[1-9][0-9]?){0,2})$'}
        - name: commas
          in: query
          description: >-
            For `Smith, Ann`: `turn` gives Ann Smith, `split` both, `keep` itself, `cut` Smith.
          schema: {type: string, enum: [turn, split, keep, cut]}
        - name: accents
          in: query
          description: The encoding of a file that is not in Unicode.
          schema: {type: string, enum: [windows-1252, macroman]}
        - name: sheet
          in: query
          description: Which of a workbook's sheets to read.
          schema: {type: integer, minimum: 1, maximum: 20}
      requestBody: {$ref: '#/components/requestBodies/File'}
      responses:
        '200':
          description: >-
            The names in a list. Show the `notes` to a person before entering anyone.
          content:
            application/json: {schema: {$ref: '#/components/schemas/NameList'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/qr-codes:
    post:
      operationId: create_qr_code
      tags: [codes]
      summary: Make a QR code
      description: The text may hold a key, so it is neither stored nor logged.
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/QrCodeRequest'}
            examples: {a_link: {value: {text: 'https://example.com/replay'}}}
      responses:
        '200':
          description: A QR code, to draw at any size.
          content: {application/json: {schema: {$ref: '#/components/schemas/QrCode'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hints:
    post:
      operationId: ask_coach
      tags: [analysis]
      summary: >-
        On your turn, get your legal actions ranked by expected payment, each with a reason
      description: |-
        The coach sees only what you see. Everyone can tell that you asked, and the record shows it.

        An `Idempotency-Key` holds here only for that turn.
      security: [{token: []}, {appKey: [], appPlayer: []}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: The coach's advice on one turn.
          content: {application/json: {schema: {$ref: '#/components/schemas/Hint'}}}
          links: {TakeAdvice: {$ref: '#/components/links/TakeAdvice'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`, `not_seated`'
        '404': {$ref: '#/components/responses/NotFound'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            `wrong_phase`, `not_your_turn`, `table_paused`, `real_cards`, `coach_off`
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/tables/{id}/hands/{n}/review:
    get:
      operationId: get_review
      tags: [analysis]
      summary: >-
        Review a settled hand: what each decision cost, and whether it was a mistake
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/TableId'}
        - {$ref: '#/components/parameters/HandNumber'}
        - name: wait
          in: query
          description: >-
            Hold the reply up to this many seconds, until the review is written.
          schema:
            type: number
            default: 20.0
            minimum: 0.0
            maximum: 30.0
            format: double
      responses:
        '200': {$ref: '#/components/responses/Review'}
        '202':
          description: A worker is still writing it. Ask again the same way.
          headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '404':
          $ref: '#/components/responses/NotFound'
          description: '`not_found`, `no_such_hand`, `no_record`'
        '409':
          $ref: '#/components/responses/Refused'
          description: '`hand_not_settled`, `illegal_record`'
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /v1/replays/review:
    post:
      operationId: review_record
      tags: [analysis]
      summary: Review any legal record, in JSON or the short notation
      security: [{token: []}, {appKey: [], appPlayer: []}, {}]
      parameters:
        - name: wait
          in: query
          description: >-
            Hold the reply up to this many seconds, until the review is written.
          schema:
            type: number
            default: 20.0
            minimum: 0.0
            maximum: 30.0
            format: double
      requestBody: {$ref: '#/components/requestBodies/Record'}
      responses:
        '200': {$ref: '#/components/responses/Review'}
        '202':
          description: A worker is still writing it. Ask again the same way.
          headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403':
          $ref: '#/components/responses/Forbidden'
          description: '`not_your_player`, `suspended`'
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/Refused', description: '`illegal_record`'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/OverLimit'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/ServerError'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /healthz:
    get:
      operationId: check_alive
      tags: [operations]
      summary: Check that this process is alive. It does not ask Redis
      security: []
      responses:
        '200':
          description: All is well.
          content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
  /readyz:
    get:
      operationId: check_ready
      tags: [operations]
      summary: >-
        Check that Redis takes writes, whether it would keep them, and whether play goes on
      security: []
      parameters:
        - name: need
          in: query
          description: With `reads`, a Redis that refuses only writes gives 200.
          schema: {default: writes, type: string, enum: [writes, reads]}
      responses:
        '200':
          description: This process can serve requests.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Readiness'}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /metrics:
    get:
      operationId: get_metrics
      tags: [operations]
      summary: >-
        Read the metrics, in Prometheus's text format. It answers even when Redis is down
      security: []
      responses:
        '200':
          description: Success.
          content: {text/plain: {schema: {type: string}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '414': {$ref: '#/components/responses/AddressTooLong'}
        '417': {$ref: '#/components/responses/BadExpectation'}
        '422': {$ref: '#/components/responses/Invalid'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '501': {$ref: '#/components/responses/UnknownEncoding'}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `create_player`. A read without one gets the spectator's view.
    appKey:
      type: apiKey
      in: header
      name: X-App-Key
      description: For an app's back end. The operator hands these out.
    scorekeeperKey:
      type: apiKey
      in: header
      name: X-Scorekeeper-Key
      description: Keeps the score of one table with real cards. The host's view has it.
    appPlayer:
      type: apiKey
      in: header
      name: X-Player-Id
      description: With `X-App-Key` and no token, acts as that one of the app's players.
  parameters:
    PlayerId:
      name: id
      in: path
      required: true
      description: The player's `id`.
      schema: {type: string, pattern: '^[a-z2-7]{24}$'}
    TableId:
      name: id
      in: path
      required: true
      description: The table's `id`. Whoever has it can watch and replay.
      schema: {type: string, pattern: '^[a-z2-7]{24}$'}
    PoolId:
      name: id
      in: path
      required: true
      description: The pool's `id`, such as `standard`.
      schema: {type: string, pattern: '^[a-z0-9_-]{1,40}$'}
    RatedPool:
      name: pool
      in: path
      required: true
      description: The pool's `id`.
      schema: {type: string, pattern: '^[a-z0-9_-]{1,40}$'}
    Seat:
      name: seat
      in: path
      required: true
      description: From 0.
      schema: {type: integer, minimum: 0, maximum: 23}
    HandNumber:
      name: n
      in: path
      required: true
      description: The hand's `number`, from 1.
      schema: {type: integer, minimum: 1}
    DisputeNumber:
      name: dispute
      in: path
      required: true
      description: The dispute's `number`, from 1.
      schema: {type: integer, minimum: 1}
    TournamentId:
      name: id
      in: path
      required: true
      description: The tournament's `id`.
      schema: {type: string, pattern: '^[a-z2-7]{24}$'}
    EntrantNumber:
      name: entrant
      in: path
      required: true
      description: The entrant's number, from 1 in order of entry.
      schema: {type: integer, minimum: 1}
    PenaltyNumber:
      name: penalty
      in: path
      required: true
      description: The penalty's `number`, from 1 for each entrant.
      schema: {type: integer, minimum: 1}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Any text that is new for each request, such as a UUID. A retry with the same key gets
        the same success and changes nothing, for at least 24 hours. Any view in the reply is
        the current one. A key belongs to one caller and one path, and a refusal does not use
        it up. The same key with another body gets 422.
      schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
    AppKey:
      name: X-App-Key
      in: header
      description: Only for an app's back end. The operator hands these out.
      schema: {type: string}
    AppIdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Any text that is new for each request, such as a UUID. A retry with the same key gets
        the same player and a working token. Ignored without `X-App-Key`.
      schema: {type: string}
  headers:
    Location: {description: The path of what was made., schema: {type: string}}
    Sheepshead-Receipt:
      description: >-
        With `receipt=true`, a compact JWS of what the server took from you. A server with no
        key sends none.
      schema: {type: string}
    Retry-After:
      description: How many seconds to wait before asking again.
      required: true
      schema: {type: integer, minimum: 0}
    WWW-Authenticate: {required: true, schema: {type: string}}
  requestBodies:
    Record:
      description: >-
        JSON, or a file just as it was saved: the short notation or JSON, in any usual encoding.
        The `Content-Type` is not looked at, so `text/plain` does as well. At most 128 KiB.
      required: true
      content:
        application/json:
          schema: {$ref: '#/components/schemas/AnyRecord'}
          example:
            rules: {preset: standard}
            dealer: 4
            hands:
              - [JH, AD, KD, AC, KS, 9H]
              - [QD, JS, JD, 9D, KC, 9C]
              - [JC, TD, 8D, 7D, AS, 9S]
              - [QC, QS, QH, TS, 8S, 7H]
              - [TC, 8C, 7C, 7S, AH, KH]
            blind: [TH, 8H]
            actions: [{seat: 0, type: pass}, {seat: 1, type: pick}]
    File:
      description: >-
        A file just as it was saved, or text. The `Content-Type` is not looked at.
      required: true
      content:
        application/octet-stream: {schema: {type: string, format: binary}}
  responses:
    AddressTooLong:
      description: The path and query are over the size limit.
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
    AppPlayer:
      description: One of an app's players.
      content: {application/json: {schema: {$ref: '#/components/schemas/AppPlayer'}}}
    BadExpectation:
      description: The `Expect` header is not `100-continue`.
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
    BadRequest:
      description: The request cannot be read.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Bad Request
            status: 400
            code: not_json
            detail: The body is not JSON.
    Credentials:
      description: A player, with their token.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Credentials'}
          example:
            id: p6wd3ybn5scq2vxk7gme4tuh
            name: Ann
            token: p6wd3ybn5scq2vxk7gme4tuh.Xq3vJ0b8mT5rW2yLc9HdKe7uNf1aZs4gPo6iBt-xV_E
      links:
        ReissueToken: {$ref: '#/components/links/ReissueToken'}
        GetPlayer: {$ref: '#/components/links/GetPlayer'}
        SuspendPlayer: {$ref: '#/components/links/SuspendPlayer'}
        LiftSuspension: {$ref: '#/components/links/LiftSuspension'}
        ErasePlayer: {$ref: '#/components/links/ErasePlayer'}
    Dispute:
      description: A complaint about a settled hand.
      content: {application/json: {schema: {$ref: '#/components/schemas/Dispute'}}}
      links: {CreateRuling: {$ref: '#/components/links/CreateRuling'}}
    Forbidden:
      description: The caller may not do this.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Forbidden
            status: 403
            code: not_seated
            detail: You have no seat at this table.
    HeadersTooLarge:
      description: There are too many headers, or one is over the size limit.
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
    Invalid:
      description: A field or parameter is wrong, or an Idempotency-Key was reused.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            code: invalid_request
            detail: >-
              card: '10H' is not a card. Write the rank (7 8 9 T J Q K A) and then the suit (C
              S H D), such as TD.
            errors:
              - detail: >-
                  '10H' is not a card. Write the rank (7 8 9 T J Q K A) and then the suit (C S
                  H D), such as TD.
                pointer: /card
    NewTableView:
      description: >-
        All that the viewer may know of a table: enough to draw it, and to play well.
      headers: {Location: {$ref: '#/components/headers/Location'}}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TableView'}
          example:
            id: t4kq7mzx2bvw5ndc3hrf6jpa
            version: 15
            status: playing
            you: 0
            legal_actions: [{type: play, card: 9H}]
            hand:
              number: 1
              phase: play
              dealer: 4
              order: [0, 1, 2, 3, 4]
              turn: 0
              deadline: null
              cards: [JH, AD, AC, 9C, 9H]
              card_counts: [5, 5, 5, 4, 4]
              hands: null
              doublers: 0
              forced_pick: false
              passed: [0]
              no_pick: null
              picker: 1
              blind: null
              bury: null
              called: AC
              called_under: false
              under_card: null
              went_alone: false
              duties: true
              partner: 0
              partner_status: known
              asking: []
              sealed: false
              window: false
              cracker: null
              recracked: false
              recracker: null
              blitzes: []
              multiplier: 1
              led: hearts
              trick: [{seat: 3, card: 7H}, {seat: 4, card: KH}]
              tricks:
                - cards:
                    - {seat: 0, card: KD}
                    - {seat: 1, card: 9D}
                    - {seat: 2, card: TD}
                    - {seat: 3, card: QH}
                    - {seat: 4, card: TC}
                  led: trump
                  winner: 3
                  points: 27
              points: [0, 0, 0, 27, 0]
              result: null
            your_side: You are the picker's partner. Your side needs 61 points.
            last_hand: null
            your_result: null
            seats:
              - seat: 0
                kind: player
                player_id: p6wd3ybn5scq2vxk7gme4tuh
                name: Ann
                bot: null
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 1
                kind: bot
                player_id: null
                name: Club bot 1
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 2
                kind: bot
                player_id: null
                name: Club bot 2
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 3
                kind: bot
                player_id: null
                name: Club bot 3
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 4
                kind: bot
                player_id: null
                name: Club bot 4
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
            rules:
              players: 5
              partner: called_ace
              call_up: false
              call_under: true
              no_pick: leaster
              leaster_needs_trick: true
              leaster_blind: last_trick
              doublers: multiply
              crack: 'off'
              blitz: true
              blitz_recrack: either
              name_recracker: true
              stakes: [1, 2, 3]
              solo_doubles: false
              double_on_the_bump: false
              partner_pays: unless_no_trick
              max_multiplier: 1024
            fixed_deals: true
            commitment: null
            host_id: p6wd3ybn5scq2vxk7gme4tuh
            public: false
            join_code: K7MQ2XPD
            hand_count: null
            hands_played: 0
            doublers_due: 0
            clock_seconds: null
            pace_ms: 600
            crack_window_ms: 0
            lead_held_until: null
            coach: true
            ending: false
            may_end: true
            may_cut_short_at: null
            may_dispute: true
            removed: false
            removed_players: []
            winners: null
            ranks: null
            open_disputes: 0
            rematch_id: null
            tournament_id: null
            pool_id: null
            rated_seat: null
            created_at: '2026-03-14T19:30:00Z'
            cards: virtual
            real_cards: null
      links:
        GetTable: {$ref: '#/components/links/GetTable'}
        TakeAction: {$ref: '#/components/links/TakeAction'}
        ResumeTable: {$ref: '#/components/links/ResumeTable'}
        EndTable: {$ref: '#/components/links/EndTable'}
        CreateRematch: {$ref: '#/components/links/CreateRematch'}
        TakeSeat: {$ref: '#/components/links/TakeSeat'}
        LeaveSeat: {$ref: '#/components/links/LeaveSeat'}
        AddEntropy: {$ref: '#/components/links/AddEntropy'}
        ChangeJoinCode: {$ref: '#/components/links/ChangeJoinCode'}
        ListEvents: {$ref: '#/components/links/ListEvents'}
        StreamEvents: {$ref: '#/components/links/StreamEvents'}
        CreateStreamTicket: {$ref: '#/components/links/CreateStreamTicket'}
        GetScoreSheet: {$ref: '#/components/links/GetScoreSheet'}
        GetScoreSheetCsv: {$ref: '#/components/links/GetScoreSheetCsv'}
        GetPlayerFiguresCsv: {$ref: '#/components/links/GetPlayerFiguresCsv'}
        EnterHand: {$ref: '#/components/links/EnterHand'}
        CorrectHand: {$ref: '#/components/links/CorrectHand'}
        EnterTotals: {$ref: '#/components/links/EnterTotals'}
        RenameGuest: {$ref: '#/components/links/RenameGuest'}
        ChangeScorekeeperKey: {$ref: '#/components/links/ChangeScorekeeperKey'}
        GetRecord: {$ref: '#/components/links/GetRecord'}
        ListRecords: {$ref: '#/components/links/ListRecords'}
        GetReplayStep: {$ref: '#/components/links/GetReplayStep'}
        GetReplay: {$ref: '#/components/links/GetReplay'}
        CreateDispute: {$ref: '#/components/links/CreateDispute'}
        ListDisputes: {$ref: '#/components/links/ListDisputes'}
        AskCoach: {$ref: '#/components/links/AskCoach'}
        GetReview: {$ref: '#/components/links/GetReview'}
    NotFound:
      description: There is no such thing.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: not_found
            detail: There is nothing at this address.
    OverLimit:
      description: The rate limit or quota named in `limit` was reached.
      headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            code: rate_limited
            detail: The sign_ups limit is 300 in 3,600 s. Try again in 12 s.
            limit: sign_ups
            retry_after: 12
    Profile:
      description: What anyone may know of a player.
      content: {application/json: {schema: {$ref: '#/components/schemas/Profile'}}}
    ReceiptedTableView:
      description: >-
        All that the viewer may know of a table: enough to draw it, and to play well.
      headers: {Sheepshead-Receipt: {$ref: '#/components/headers/Sheepshead-Receipt'}}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TableView'}
          example:
            id: t4kq7mzx2bvw5ndc3hrf6jpa
            version: 15
            status: playing
            you: 0
            legal_actions: [{type: play, card: 9H}]
            hand:
              number: 1
              phase: play
              dealer: 4
              order: [0, 1, 2, 3, 4]
              turn: 0
              deadline: null
              cards: [JH, AD, AC, 9C, 9H]
              card_counts: [5, 5, 5, 4, 4]
              hands: null
              doublers: 0
              forced_pick: false
              passed: [0]
              no_pick: null
              picker: 1
              blind: null
              bury: null
              called: AC
              called_under: false
              under_card: null
              went_alone: false
              duties: true
              partner: 0
              partner_status: known
              asking: []
              sealed: false
              window: false
              cracker: null
              recracked: false
              recracker: null
              blitzes: []
              multiplier: 1
              led: hearts
              trick: [{seat: 3, card: 7H}, {seat: 4, card: KH}]
              tricks:
                - cards:
                    - {seat: 0, card: KD}
                    - {seat: 1, card: 9D}
                    - {seat: 2, card: TD}
                    - {seat: 3, card: QH}
                    - {seat: 4, card: TC}
                  led: trump
                  winner: 3
                  points: 27
              points: [0, 0, 0, 27, 0]
              result: null
            your_side: You are the picker's partner. Your side needs 61 points.
            last_hand: null
            your_result: null
            seats:
              - seat: 0
                kind: player
                player_id: p6wd3ybn5scq2vxk7gme4tuh
                name: Ann
                bot: null
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 1
                kind: bot
                player_id: null
                name: Club bot 1
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 2
                kind: bot
                player_id: null
                name: Club bot 2
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 3
                kind: bot
                player_id: null
                name: Club bot 3
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 4
                kind: bot
                player_id: null
                name: Club bot 4
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
            rules:
              players: 5
              partner: called_ace
              call_up: false
              call_under: true
              no_pick: leaster
              leaster_needs_trick: true
              leaster_blind: last_trick
              doublers: multiply
              crack: 'off'
              blitz: true
              blitz_recrack: either
              name_recracker: true
              stakes: [1, 2, 3]
              solo_doubles: false
              double_on_the_bump: false
              partner_pays: unless_no_trick
              max_multiplier: 1024
            fixed_deals: true
            commitment: null
            host_id: p6wd3ybn5scq2vxk7gme4tuh
            public: false
            join_code: K7MQ2XPD
            hand_count: null
            hands_played: 0
            doublers_due: 0
            clock_seconds: null
            pace_ms: 600
            crack_window_ms: 0
            lead_held_until: null
            coach: true
            ending: false
            may_end: true
            may_cut_short_at: null
            may_dispute: true
            removed: false
            removed_players: []
            winners: null
            ranks: null
            open_disputes: 0
            rematch_id: null
            tournament_id: null
            pool_id: null
            rated_seat: null
            created_at: '2026-03-14T19:30:00Z'
            cards: virtual
            real_cards: null
      links:
        GetTable: {$ref: '#/components/links/GetTable'}
        TakeAction: {$ref: '#/components/links/TakeAction'}
        ResumeTable: {$ref: '#/components/links/ResumeTable'}
        EndTable: {$ref: '#/components/links/EndTable'}
        CreateRematch: {$ref: '#/components/links/CreateRematch'}
        TakeSeat: {$ref: '#/components/links/TakeSeat'}
        LeaveSeat: {$ref: '#/components/links/LeaveSeat'}
        AddEntropy: {$ref: '#/components/links/AddEntropy'}
        ChangeJoinCode: {$ref: '#/components/links/ChangeJoinCode'}
        ListEvents: {$ref: '#/components/links/ListEvents'}
        StreamEvents: {$ref: '#/components/links/StreamEvents'}
        CreateStreamTicket: {$ref: '#/components/links/CreateStreamTicket'}
        GetScoreSheet: {$ref: '#/components/links/GetScoreSheet'}
        GetScoreSheetCsv: {$ref: '#/components/links/GetScoreSheetCsv'}
        GetPlayerFiguresCsv: {$ref: '#/components/links/GetPlayerFiguresCsv'}
        EnterHand: {$ref: '#/components/links/EnterHand'}
        CorrectHand: {$ref: '#/components/links/CorrectHand'}
        EnterTotals: {$ref: '#/components/links/EnterTotals'}
        RenameGuest: {$ref: '#/components/links/RenameGuest'}
        ChangeScorekeeperKey: {$ref: '#/components/links/ChangeScorekeeperKey'}
        GetRecord: {$ref: '#/components/links/GetRecord'}
        ListRecords: {$ref: '#/components/links/ListRecords'}
        GetReplayStep: {$ref: '#/components/links/GetReplayStep'}
        GetReplay: {$ref: '#/components/links/GetReplay'}
        CreateDispute: {$ref: '#/components/links/CreateDispute'}
        ListDisputes: {$ref: '#/components/links/ListDisputes'}
        AskCoach: {$ref: '#/components/links/AskCoach'}
        GetReview: {$ref: '#/components/links/GetReview'}
    Refused:
      description: The rules, or the state of things, forbid it. Nothing has changed.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Conflict
            status: 409
            code: must_follow_suit
            detail: 'AD does not follow suit: hearts was led, and seat 0 holds 9H.'
    Replay:
      description: >-
        A whole hand, for stepping through. Only its frames are limited to one seat's view.
      content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}
    Review:
      description: >-
        A hand, decision by decision. The same record always gets the same review.
      content: {application/json: {schema: {$ref: '#/components/schemas/Review'}}}
    ServerError:
      description: The server failed, and has logged why.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Internal Server Error
            status: 500
            code: internal_error
            detail: The server failed.
    SheetRow:
      description: One deal.
      content: {application/json: {schema: {$ref: '#/components/schemas/SheetRow'}}}
    TablePage:
      description: Tables, newest first.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TablePage'}
          example:
            tables:
              - id: t4kq7mzx2bvw5ndc3hrf6jpa
                version: 15
                status: playing
                you: 0
                your_turn: true
                seats:
                  - seat: 0
                    kind: player
                    player_id: p6wd3ybn5scq2vxk7gme4tuh
                    name: Ann
                    bot: null
                    score: 0
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 1
                    kind: bot
                    player_id: null
                    name: Club bot 1
                    bot: club
                    score: 0
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 2
                    kind: bot
                    player_id: null
                    name: Club bot 2
                    bot: club
                    score: 0
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 3
                    kind: bot
                    player_id: null
                    name: Club bot 3
                    bot: club
                    score: 0
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                  - seat: 4
                    kind: bot
                    player_id: null
                    name: Club bot 4
                    bot: club
                    score: 0
                    picks_won: 0
                    claimed_by: null
                    reserved_for: null
                    timeouts: 0
                    away: false
                rules:
                  players: 5
                  partner: called_ace
                  call_up: false
                  call_under: true
                  no_pick: leaster
                  leaster_needs_trick: true
                  leaster_blind: last_trick
                  doublers: multiply
                  crack: 'off'
                  blitz: true
                  blitz_recrack: either
                  name_recracker: true
                  stakes: [1, 2, 3]
                  solo_doubles: false
                  double_on_the_bump: false
                  partner_pays: unless_no_trick
                  max_multiplier: 1024
                fixed_deals: true
                hand_count: null
                hands_played: 0
                clock_seconds: null
                tournament_id: null
                pool_id: null
                created_at: '2026-03-14T19:30:00Z'
                finished_at: null
                winners: null
                your_score: 0
                cards: virtual
            next: null
      links: {GetNewestTable: {$ref: '#/components/links/GetNewestTable'}}
    TableView:
      description: >-
        All that the viewer may know of a table: enough to draw it, and to play well.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TableView'}
          example:
            id: t4kq7mzx2bvw5ndc3hrf6jpa
            version: 15
            status: playing
            you: 0
            legal_actions: [{type: play, card: 9H}]
            hand:
              number: 1
              phase: play
              dealer: 4
              order: [0, 1, 2, 3, 4]
              turn: 0
              deadline: null
              cards: [JH, AD, AC, 9C, 9H]
              card_counts: [5, 5, 5, 4, 4]
              hands: null
              doublers: 0
              forced_pick: false
              passed: [0]
              no_pick: null
              picker: 1
              blind: null
              bury: null
              called: AC
              called_under: false
              under_card: null
              went_alone: false
              duties: true
              partner: 0
              partner_status: known
              asking: []
              sealed: false
              window: false
              cracker: null
              recracked: false
              recracker: null
              blitzes: []
              multiplier: 1
              led: hearts
              trick: [{seat: 3, card: 7H}, {seat: 4, card: KH}]
              tricks:
                - cards:
                    - {seat: 0, card: KD}
                    - {seat: 1, card: 9D}
                    - {seat: 2, card: TD}
                    - {seat: 3, card: QH}
                    - {seat: 4, card: TC}
                  led: trump
                  winner: 3
                  points: 27
              points: [0, 0, 0, 27, 0]
              result: null
            your_side: You are the picker's partner. Your side needs 61 points.
            last_hand: null
            your_result: null
            seats:
              - seat: 0
                kind: player
                player_id: p6wd3ybn5scq2vxk7gme4tuh
                name: Ann
                bot: null
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 1
                kind: bot
                player_id: null
                name: Club bot 1
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 2
                kind: bot
                player_id: null
                name: Club bot 2
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 3
                kind: bot
                player_id: null
                name: Club bot 3
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
              - seat: 4
                kind: bot
                player_id: null
                name: Club bot 4
                bot: club
                score: 0
                picks_won: 0
                claimed_by: null
                reserved_for: null
                timeouts: 0
                away: false
            rules:
              players: 5
              partner: called_ace
              call_up: false
              call_under: true
              no_pick: leaster
              leaster_needs_trick: true
              leaster_blind: last_trick
              doublers: multiply
              crack: 'off'
              blitz: true
              blitz_recrack: either
              name_recracker: true
              stakes: [1, 2, 3]
              solo_doubles: false
              double_on_the_bump: false
              partner_pays: unless_no_trick
              max_multiplier: 1024
            fixed_deals: true
            commitment: null
            host_id: p6wd3ybn5scq2vxk7gme4tuh
            public: false
            join_code: K7MQ2XPD
            hand_count: null
            hands_played: 0
            doublers_due: 0
            clock_seconds: null
            pace_ms: 600
            crack_window_ms: 0
            lead_held_until: null
            coach: true
            ending: false
            may_end: true
            may_cut_short_at: null
            may_dispute: true
            removed: false
            removed_players: []
            winners: null
            ranks: null
            open_disputes: 0
            rematch_id: null
            tournament_id: null
            pool_id: null
            rated_seat: null
            created_at: '2026-03-14T19:30:00Z'
            cards: virtual
            real_cards: null
      links:
        GetTable: {$ref: '#/components/links/GetTable'}
        TakeAction: {$ref: '#/components/links/TakeAction'}
        ResumeTable: {$ref: '#/components/links/ResumeTable'}
        EndTable: {$ref: '#/components/links/EndTable'}
        CreateRematch: {$ref: '#/components/links/CreateRematch'}
        TakeSeat: {$ref: '#/components/links/TakeSeat'}
        LeaveSeat: {$ref: '#/components/links/LeaveSeat'}
        AddEntropy: {$ref: '#/components/links/AddEntropy'}
        ChangeJoinCode: {$ref: '#/components/links/ChangeJoinCode'}
        ListEvents: {$ref: '#/components/links/ListEvents'}
        StreamEvents: {$ref: '#/components/links/StreamEvents'}
        CreateStreamTicket: {$ref: '#/components/links/CreateStreamTicket'}
        GetScoreSheet: {$ref: '#/components/links/GetScoreSheet'}
        GetScoreSheetCsv: {$ref: '#/components/links/GetScoreSheetCsv'}
        GetPlayerFiguresCsv: {$ref: '#/components/links/GetPlayerFiguresCsv'}
        EnterHand: {$ref: '#/components/links/EnterHand'}
        CorrectHand: {$ref: '#/components/links/CorrectHand'}
        EnterTotals: {$ref: '#/components/links/EnterTotals'}
        RenameGuest: {$ref: '#/components/links/RenameGuest'}
        ChangeScorekeeperKey: {$ref: '#/components/links/ChangeScorekeeperKey'}
        GetRecord: {$ref: '#/components/links/GetRecord'}
        ListRecords: {$ref: '#/components/links/ListRecords'}
        GetReplayStep: {$ref: '#/components/links/GetReplayStep'}
        GetReplay: {$ref: '#/components/links/GetReplay'}
        CreateDispute: {$ref: '#/components/links/CreateDispute'}
        ListDisputes: {$ref: '#/components/links/ListDisputes'}
        AskCoach: {$ref: '#/components/links/AskCoach'}
        GetReview: {$ref: '#/components/links/GetReview'}
    TooLarge:
      description: The body is over the size limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Request Entity Too Large
            status: 413
            code: body_too_large
            detail: The body is over the size limit.
    TooSlow:
      description: The body did not arrive in time. Send the request again.
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
    TournamentEntry:
      description: Someone's entry in a tournament.
      content:
        application/json: {schema: {$ref: '#/components/schemas/TournamentEntry'}}
      links:
        RepeatEntrantLink: {$ref: '#/components/links/RepeatEntrantLink'}
        WithdrawEntrant: {$ref: '#/components/links/WithdrawEntrant'}
        BringEntrantBack: {$ref: '#/components/links/BringEntrantBack'}
        GivePenalty: {$ref: '#/components/links/GivePenalty'}
    TournamentView:
      description: A tournament, with its rounds and its standings.
      content:
        application/json: {schema: {$ref: '#/components/schemas/TournamentView'}}
      links:
        GetTournament: {$ref: '#/components/links/GetTournament'}
        GetStandingsCsv: {$ref: '#/components/links/GetStandingsCsv'}
        ListScorekeepers: {$ref: '#/components/links/ListScorekeepers'}
        StartRound: {$ref: '#/components/links/StartRound'}
        EndTournament: {$ref: '#/components/links/EndTournament'}
        ChangeTournamentJoinCode: {$ref: '#/components/links/ChangeTournamentJoinCode'}
        EnterTournament: {$ref: '#/components/links/EnterTournament'}
        EnterNames: {$ref: '#/components/links/EnterNames'}
    Unauthorized:
      description: The token, ticket or key is missing or wrong.
      headers: {WWW-Authenticate: {$ref: '#/components/headers/WWW-Authenticate'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            code: token_needed
            detail: 'This needs `Authorization: Bearer TOKEN`.'
    Unavailable:
      description: Ask again after `Retry-After`, with the same `Idempotency-Key`.
      headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            code: unavailable
            detail: Redis is down or full. Retry with the same `Idempotency-Key`.
            retry_after: 1
    UnknownEncoding:
      description: The `Transfer-Encoding` is not one that the server knows.
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
  links:
    ReissueToken:
      operationId: reissue_token
      parameters: {id: $response.body#/id}
    GetPlayer: {operationId: get_player, parameters: {id: $response.body#/id}}
    SuspendPlayer:
      operationId: suspend_player
      parameters: {id: $response.body#/id}
    LiftSuspension:
      operationId: lift_suspension
      parameters: {id: $response.body#/id}
    ErasePlayer: {operationId: erase_player, parameters: {id: $response.body#/id}}
    GetWaitingTable:
      operationId: get_table
      parameters: {id: $response.body#/waiting_for_you/0}
    FollowFeed:
      operationId: list_my_events
      parameters: {after: $response.body#/feed_seq}
    GetTableInFeed:
      operationId: get_table
      parameters: {id: $response.body#/events/0/table_id}
    GetTable: {operationId: get_table, parameters: {id: $response.body#/id}}
    TakeAction:
      operationId: take_action
      description: Any entry of `legal_actions` will do. This takes the first.
      parameters: {id: $response.body#/id, version: $response.body#/version}
      requestBody: $response.body#/legal_actions/0
      x-schemathesis: {merge_body: false}
    ResumeTable: {operationId: resume_table, parameters: {id: $response.body#/id}}
    EndTable: {operationId: end_table, parameters: {id: $response.body#/id}}
    CreateRematch:
      operationId: create_rematch
      parameters: {id: $response.body#/id}
    TakeSeat: {operationId: take_seat, parameters: {id: $response.body#/id}}
    LeaveSeat:
      operationId: leave_seat
      parameters: {id: $response.body#/id, seat: $response.body#/you}
    AddEntropy: {operationId: add_entropy, parameters: {id: $response.body#/id}}
    ChangeJoinCode:
      operationId: change_join_code
      parameters: {id: $response.body#/id}
    ListEvents: {operationId: list_events, parameters: {id: $response.body#/id}}
    StreamEvents:
      operationId: stream_events
      parameters: {id: $response.body#/id}
    CreateStreamTicket:
      operationId: create_stream_ticket
      parameters: {id: $response.body#/id}
    GetScoreSheet:
      operationId: get_score_sheet
      parameters: {id: $response.body#/id}
    GetScoreSheetCsv:
      operationId: get_score_sheet_csv
      parameters: {id: $response.body#/id}
    GetPlayerFiguresCsv:
      operationId: get_player_figures_csv
      parameters: {id: $response.body#/id}
    EnterHand: {operationId: enter_hand, parameters: {id: $response.body#/id}}
    CorrectHand:
      operationId: correct_hand
      parameters: {id: $response.body#/id, n: $response.body#/last_hand/number}
    EnterTotals: {operationId: enter_totals, parameters: {id: $response.body#/id}}
    RenameGuest:
      operationId: rename_guest
      parameters: {id: $response.body#/id, seat: $response.body#/you}
    ChangeScorekeeperKey:
      operationId: change_scorekeeper_key
      parameters: {id: $response.body#/id}
    GetRecord:
      operationId: get_record
      parameters: {id: $response.body#/id, n: $response.body#/last_hand/number}
    ListRecords: {operationId: list_records, parameters: {id: $response.body#/id}}
    GetReplayStep:
      operationId: get_replay_step
      parameters: {id: $response.body#/id, n: $response.body#/last_hand/number}
    GetReplay:
      operationId: get_replay
      parameters: {id: $response.body#/id, n: $response.body#/last_hand/number}
    CreateDispute:
      operationId: create_dispute
      parameters: {id: $response.body#/id, n: $response.body#/last_hand/number}
    ListDisputes:
      operationId: list_disputes
      parameters: {id: $response.body#/id}
    AskCoach: {operationId: ask_coach, parameters: {id: $response.body#/id}}
    GetReview:
      operationId: get_review
      parameters: {id: $response.body#/id, n: $response.body#/last_hand/number}
    GetNewestTable:
      operationId: get_table
      parameters: {id: $response.body#/tables/0/id}
    FirstPoolCreateSeek:
      operationId: create_seek
      parameters: {id: $response.body#/pools/0/id}
    FirstPoolWithdrawSeek:
      operationId: withdraw_seek
      parameters: {id: $response.body#/pools/0/id}
    FirstPoolGetLeaderboard:
      operationId: get_leaderboard
      parameters: {id: $response.body#/pools/0/id}
    StreamWithTicket:
      operationId: stream_events
      parameters: {id: $request.path.id, ticket: $response.body#/ticket}
    FirstHandCorrectHand:
      operationId: correct_hand
      parameters: {id: $request.path.id, n: $response.body#/hands/0/number}
    FirstHandGetRecord:
      operationId: get_record
      parameters: {id: $request.path.id, n: $response.body#/hands/0/number}
    FirstHandGetReplayStep:
      operationId: get_replay_step
      parameters: {id: $request.path.id, n: $response.body#/hands/0/number}
    FirstHandGetReplay:
      operationId: get_replay
      parameters: {id: $request.path.id, n: $response.body#/hands/0/number}
    FirstHandCreateDispute:
      operationId: create_dispute
      parameters: {id: $request.path.id, n: $response.body#/hands/0/number}
    FirstHandGetReview:
      operationId: get_review
      parameters: {id: $request.path.id, n: $response.body#/hands/0/number}
    RefereeRecord:
      operationId: referee_record
      requestBody: $response.body
      x-schemathesis: {merge_body: false}
    CreateRuling:
      operationId: create_ruling
      parameters: {id: $request.path.id, dispute: $response.body#/number}
    GetTournament:
      operationId: get_tournament
      parameters: {id: $response.body#/id}
    GetStandingsCsv:
      operationId: get_standings_csv
      parameters: {id: $response.body#/id}
    ListScorekeepers:
      operationId: list_scorekeepers
      parameters: {id: $response.body#/id}
    StartRound: {operationId: start_round, parameters: {id: $response.body#/id}}
    EndTournament:
      operationId: end_tournament
      parameters: {id: $response.body#/id}
    ChangeTournamentJoinCode:
      operationId: change_tournament_join_code
      parameters: {id: $response.body#/id}
    EnterTournament:
      operationId: enter_tournament
      parameters: {id: $response.body#/id}
    EnterNames: {operationId: enter_names, parameters: {id: $response.body#/id}}
    RepeatEntrantLink:
      operationId: repeat_entrant_link
      parameters:
        id: $response.body#/tournament_id
        entrant: $response.body#/entrant
    WithdrawEntrant:
      operationId: withdraw_entrant
      parameters:
        id: $response.body#/tournament_id
        entrant: $response.body#/entrant
    BringEntrantBack:
      operationId: bring_entrant_back
      parameters:
        id: $response.body#/tournament_id
        entrant: $response.body#/entrant
    GivePenalty:
      operationId: give_penalty
      parameters:
        id: $response.body#/tournament_id
        entrant: $response.body#/entrant
    TakeAdvice:
      operationId: take_action
      parameters: {id: $request.path.id, version: $response.body#/version}
      requestBody: $response.body#/options/0/action
      x-schemathesis: {merge_body: false}
  schemas:
    Action:
      description: One move.
      oneOf:
        - {$ref: '#/components/schemas/PassAction'}
        - {$ref: '#/components/schemas/PickAction'}
        - {$ref: '#/components/schemas/CallAction'}
        - {$ref: '#/components/schemas/GoAloneAction'}
        - {$ref: '#/components/schemas/BuryAction'}
        - {$ref: '#/components/schemas/CrackAction'}
        - {$ref: '#/components/schemas/RecrackAction'}
        - {$ref: '#/components/schemas/DeclineAction'}
        - {$ref: '#/components/schemas/PlayAction'}
        - {$ref: '#/components/schemas/ChooseAction'}
        - {$ref: '#/components/schemas/OtherAction'}
      discriminator:
        propertyName: type
        mapping:
          pass: '#/components/schemas/PassAction'
          pick: '#/components/schemas/PickAction'
          call: '#/components/schemas/CallAction'
          go_alone: '#/components/schemas/GoAloneAction'
          bury: '#/components/schemas/BuryAction'
          crack: '#/components/schemas/CrackAction'
          recrack: '#/components/schemas/RecrackAction'
          decline: '#/components/schemas/DeclineAction'
          play: '#/components/schemas/PlayAction'
          choose: '#/components/schemas/ChooseAction'
    ActionRequest:
      description: >-
        An `Action` of a type that this server knows, with no other fields. Any entry of `legal_actions`
        is one.
      oneOf:
        - {$ref: '#/components/schemas/PassAction'}
        - {$ref: '#/components/schemas/PickAction'}
        - {$ref: '#/components/schemas/CallAction'}
        - {$ref: '#/components/schemas/GoAloneAction'}
        - {$ref: '#/components/schemas/BuryAction'}
        - {$ref: '#/components/schemas/CrackAction'}
        - {$ref: '#/components/schemas/RecrackAction'}
        - {$ref: '#/components/schemas/DeclineAction'}
        - {$ref: '#/components/schemas/PlayAction'}
        - {$ref: '#/components/schemas/ChooseAction'}
        - {$ref: '#/components/schemas/OtherAction'}
      discriminator:
        propertyName: type
        mapping:
          pass: '#/components/schemas/PassAction'
          pick: '#/components/schemas/PickAction'
          call: '#/components/schemas/CallAction'
          go_alone: '#/components/schemas/GoAloneAction'
          bury: '#/components/schemas/BuryAction'
          crack: '#/components/schemas/CrackAction'
          recrack: '#/components/schemas/RecrackAction'
          decline: '#/components/schemas/DeclineAction'
          play: '#/components/schemas/PlayAction'
          choose: '#/components/schemas/ChooseAction'
      not: {$ref: '#/components/schemas/OtherAction'}
      unevaluatedProperties: false
    ActionType:
      type: string
      enum: [pass, pick, call, go_alone, bury, crack, recrack, decline, play, choose, claim]
    Actor: {type: string, enum: [person, bot, clock]}
    AdvisedAction:
      type: object
      description: One legal action, as the coach sees it.
      properties:
        action: {$ref: '#/components/schemas/Action'}
        expected_payment:
          type: number
          format: double
          description: >-
            What the hand should pay the seat on average after this action. An estimate.
        reason:
          type: string
          description: The case for the action, in plain words.
      required: [action, expected_payment, reason]
    AllPassedEvent:
      type: object
      description: Nobody picked. At dealer's choice this follows the choice.
      properties:
        type: {type: string, const: all_passed}
        seq: {type: integer}
        at: {type: string, format: date-time}
        rule:
          type: string
          description: >-
            Now one of `leaster`, `doubler`, `forced_pick`, `moster`, `schwanzer`, `dealers_choice`.
          x-extensible-enum: [leaster, doubler, forced_pick, moster, schwanzer, dealers_choice]
      required: [type, seq, at, rule]
    AnsweredInSecretEvent:
      type: object
      description: A seat answered in a sealed recrack round.
      properties:
        type: {type: string, const: answered_in_secret}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        recrack: {type: [boolean, 'null'], description: Shown to that seat.}
        blitz:
          type: [array, 'null']
          items: {type: string}
          description: Shown to that seat.
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, recrack, blitz, by]
    AnyRecord:
      description: >-
        A record that you wrote, or one that the server gave you in either form.
      anyOf:
        - {$ref: '#/components/schemas/WrittenRecord'}
        - {$ref: '#/components/schemas/Record'}
        - {type: string, description: The short notation.}
      if: {$ref: '#/components/schemas/Record'}
      then: {$ref: '#/components/schemas/WrittenRecord'}
    AnyRules:
      description: Rules that you choose, or those of a view, a record or a preset.
      anyOf:
        - {$ref: '#/components/schemas/RulesRequest'}
        - {$ref: '#/components/schemas/Rules'}
      if: {$ref: '#/components/schemas/Rules'}
      then: {$ref: '#/components/schemas/RulesRequest'}
    AppEvent:
      type: object
      description: >-
        News for one of an app's players. It may be stale by now: read the table's view.
      properties:
        seq: {type: integer, description: Its place in this feed.}
        type:
          type: string
          description: >-
            Now one of `seated`, `your_turn`, `paused`, `finished`, `unseated`, `reserved`, `disputed`,
            `ruled`.
          x-extensible-enum: [seated, your_turn, paused, finished, unseated, reserved, disputed,
            ruled]
        at: {type: string, format: date-time}
        table_id: {type: string}
        seat:
          type: [integer, 'null']
          description: Null only in `disputed` and `ruled`, for someone with no seat.
        version:
          type: integer
          description: The table's version when this was sent.
        hand: {type: integer, description: With `disputed` and `ruled`.}
        dispute: {type: integer, description: With `disputed` and `ruled`.}
        ruling:
          type: string
          description: With `ruled`. Now one of `stand`, `void`, `adjust`.
          x-extensible-enum: [stand, void, adjust]
        host_played:
          type: boolean
          description: 'With `ruled`: whether the host had a seat.'
        removed:
          type: boolean
          description: 'With `unseated`: whether the host did it.'
        pool_id: {type: string, description: 'With `seated`, at a pool''s table.'}
        player_id: {type: string, description: Whose news it is.}
      required: [seq, type, at, table_id, seat, version, player_id]
    AppFeed:
      type: object
      description: News of all of an app's players.
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/AppEvent'}}
        last_seq: {type: integer, description: The `after` for the next call.}
        missed:
          type: boolean
          description: >-
            Whether some were dropped. If so, read each player's `/v1/me` again.
      required: [events, last_seq, missed]
    AppPlayer:
      type: object
      description: One of an app's players.
      properties:
        id: {type: string}
        name: {type: string}
        bot: {type: boolean}
        suspended: {type: boolean}
        suspended_by:
          type: array
          items:
            type: string
            description: Now one of `app`, `operator`.
            x-extensible-enum: [app, operator]
          description: Only the operator can lift the operator's.
      required: [id, name, bot, suspended, suspended_by]
    AppPlayerPage:
      type: object
      description: Players, in order of id.
      properties:
        players: {type: array, items: {$ref: '#/components/schemas/AppPlayer'}}
        next:
          type: [string, 'null']
          description: The `cursor` of the next page. Only null means the end.
      required: [players, next]
    Blitz:
      type: object
      properties:
        seat: {type: integer}
        cards: {type: array, items: {type: string}}
        'on':
          type: string
          description: Now one of `pick`, `crack`, `recrack`.
          x-extensible-enum: [pick, crack, recrack]
      required: [seat, cards, 'on']
    BlitzKind:
      type: string
      description: Cards that may be shown as a blitz.
      enum: [black_queens, red_queens, three_jacks, black_jacks, red_jacks]
    BlitzOn:
      type: string
      description: What a blitz was shown with.
      enum: [pick, crack, recrack]
    BotName:
      type: string
      description: A house bot, weakest first.
      enum: [random, club, tavern, expert]
    BotSeat:
      type: object
      description: A seat for a house bot.
      properties:
        kind: {type: string, const: bot, default: bot}
        bot: {$ref: '#/components/schemas/BotName', description: 'By default, `club`.'}
      required: [kind]
      additionalProperties: false
    BuriedEvent:
      type: object
      description: The picker buried.
      properties:
        type: {type: string, const: buried}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        cards:
          type: [array, 'null']
          items: {type: string}
          description: Shown to the picker.
        called:
          type: [string, 'null']
          description: The card whose holder is the partner.
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, cards, called, by]
    BuryAction:
      type: object
      description: Put away as many cards as the blind had.
      properties:
        type: {type: string, const: bury, default: bury}
        cards:
          type: array
          description: In any order.
          minItems: 0
          maxItems: 32
          items: {$ref: '#/components/schemas/Card'}
      required: [cards, type]
    CallAction:
      type: object
      description: >-
        Call the card whose holder is the partner. `under` is laid face down for its suit.
      properties:
        type: {type: string, const: call, default: call}
        card: {$ref: '#/components/schemas/Card'}
        under: {$ref: '#/components/schemas/Card'}
      required: [card, type]
    CalledEvent:
      type: object
      description: The picker called a card. Its holder is the partner.
      properties:
        type: {type: string, const: called}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        card: {type: string}
        under: {type: boolean}
        under_card: {type: [string, 'null'], description: Shown to the picker.}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, card, under, under_card, by]
    Card:
      type: string
      description: Rank, then suit, such as `QC`. `T` is the ten.
      pattern: ^[789TJQKA][CSHD]$
      maxLength: 2
    CardPlayedEvent:
      type: object
      description: A card was played.
      properties:
        type: {type: string, const: card_played}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        card:
          type: [string, 'null']
          description: Null for another seat's under card.
        under: {type: boolean}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, card, under, by]
    ChoiceOfferedEvent:
      type: object
      description: All have passed at dealer's choice, and the last seat is to choose.
      properties:
        type: {type: string, const: choice_offered}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
      required: [type, seq, at, seat]
    ChooseAction:
      type: object
      description: At dealer's choice, say what is played now that all have passed.
      properties:
        type: {type: string, const: choose, default: choose}
        no_pick:
          description: What to play.
          type: string
          pattern: ^(leaster|doubler)$
      required: [no_pick, type]
    ChoseEvent:
      type: object
      description: The last seat chose a leaster or a doubler.
      properties:
        type: {type: string, const: chose}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        no_pick:
          type: string
          description: Now one of `leaster`, `moster`, `schwanzer`, `doubler`.
          x-extensible-enum: [leaster, moster, schwanzer, doubler]
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, no_pick, by]
    ClockSetBackEvent:
      type: object
      description: >-
        The server's time of day went back. Any deadline starts again from this event.
      properties:
        type: {type: string, const: clock_set_back}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    CoachAskedEvent:
      type: object
      description: The seat on turn asked the coach.
      properties:
        type: {type: string, const: coach_asked}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
      required: [type, seq, at, seat]
    CorrectedKind:
      type: string
      description: What became of a deal, or `void`.
      enum: [picked, leaster, moster, schwanzer, doubler, misdeal, void]
    CorrectionRequest:
      type: object
      description: The hand as it should have been entered, in full.
      properties:
        picker:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who picked. Those who spoke before them passed.
        partner:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Null if the picker was alone.
        picking_points:
          type: [integer, 'null']
          minimum: 0
          maximum: 120
          description: With the bury. They never mean schwarz.
        outcome:
          description: >-
            For the picking side, with or without its points. `won` for a moster's every trick.
          anyOf: [{$ref: '#/components/schemas/HandOutcome'}, {type: 'null'}]
        cracker:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who cracked.
        recracker:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who recracked.
        blitzes:
          type: [array, 'null']
          description: Where one was shown.
          minItems: 0
          maxItems: 3
          items: {$ref: '#/components/schemas/BlitzOn'}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: 'When all passed: who collects or pays, or null for a tie.'
        record: {$ref: '#/components/schemas/AnyRecord'}
        notation:
          type: [string, 'null']
          description: A whole hand as it was typed.
          maxLength: 131072
        dealer:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who dealt, if it was not the one whose turn it was.
        present:
          type: [array, 'null']
          description: >-
            The seats that were at the table for it, if someone has come or gone since.
          minItems: 3
          maxItems: 7
          items: {type: integer, minimum: 0, maximum: 23}
        kind:
          description: By default, `picked`. `void` strikes the hand out.
          anyOf: [{$ref: '#/components/schemas/CorrectedKind'}, {type: 'null'}]
        reason:
          type: [string, 'null']
          description: Shown on the sheet.
          minLength: 1
          maxLength: 200
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      additionalProperties: false
    CrackAction:
      type: object
      description: As a defender, double the stakes.
      properties:
        type: {type: string, const: crack, default: crack}
        blitz:
          type: array
          description: 'Cards to show: one of the kinds in the rules'' `blitz_cards`.'
          minItems: 1
          maxItems: 32
          items: {$ref: '#/components/schemas/Card'}
      required: [type]
    CrackOfferedEvent:
      type: object
      description: A crack round began.
      properties:
        type: {type: string, const: crack_offered}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seats:
          type: array
          items: {type: integer}
          description: Who is asked, in order.
      required: [type, seq, at, seats]
    CrackedEvent:
      type: object
      description: A defender cracked.
      properties:
        type: {type: string, const: cracked}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        blitz: {type: array, items: {type: string}}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, blitz, by]
    Credentials:
      type: object
      description: A player, with their token.
      properties:
        id: {type: string}
        name: {type: string}
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is not shown again.'
      required: [id, name, token]
    DealShape:
      type: object
      description: Who is dealt in at a table of one size, and how many cards.
      properties:
        players: {type: integer}
        order:
          type: array
          items: {type: integer}
          description: >-
            The playing seats in speaking order, counted clockwise from the dealer.
        hand_size: {type: integer}
        blind_size: {type: integer}
      required: [players, order, hand_size, blind_size]
    DealerDrawnEvent:
      type: object
      description: >-
        The high-card draw found the first dealer. Its cards go back in the deck.
      properties:
        type: {type: string, const: dealer_drawn}
        seq: {type: integer}
        at: {type: string, format: date-time}
        cards: {type: array, items: {type: string}, description: By seat.}
        dealer: {type: integer}
      required: [type, seq, at, cards, dealer]
    DealersChoice: {type: string, enum: [leaster, doubler]}
    DeclineAction:
      type: object
      description: Do not crack, or do not recrack.
      properties: {type: {type: string, const: decline, default: decline}}
      required: [type]
    DeclinedEvent:
      type: object
      description: A seat openly declined to crack or recrack.
      properties:
        type: {type: string, const: declined}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, by]
    Dispute:
      type: object
      description: A complaint about a settled hand.
      properties:
        number: {type: integer}
        hand: {type: integer}
        player_id: {type: string}
        name: {type: string}
        reason: {type: string}
        at: {type: string, format: date-time}
        audit:
          anyOf: [{$ref: '#/components/schemas/DisputeAudit'}, {type: 'null'}]
          description: Null until a worker has made it.
        rulings: {type: array, items: {$ref: '#/components/schemas/Ruling'}}
      required: [number, hand, player_id, name, reason, at, audit, rulings]
    DisputeAudit:
      type: object
      description: The referee's second look at a disputed hand.
      properties:
        holds:
          type: boolean
          description: Whether the hand is in order, and any signature holds.
        finding: {type: string}
        signature:
          type: string
          description: >-
            What the audit found of the signature. Now one of `valid`, `altered`, `unknown_key`,
            `unchecked`, `none`.
          x-extensible-enum: [valid, altered, unknown_key, unchecked, none]
      required: [holds, finding, signature]
    DisputeAuditedEvent:
      type: object
      description: The referee judged the disputed hand again.
      properties:
        type: {type: string, const: dispute_audited}
        seq: {type: integer}
        at: {type: string, format: date-time}
        dispute: {type: integer}
        holds:
          type: boolean
          description: Whether the hand is in order, and any signature holds.
        finding: {type: string}
        signature:
          type: string
          description: >-
            What the audit found of the signature. Now one of `valid`, `altered`, `unknown_key`,
            `unchecked`, `none`.
          x-extensible-enum: [valid, altered, unknown_key, unchecked, none]
      required: [type, seq, at, dispute, holds, finding, signature]
    DisputeList:
      type: object
      description: All of a table's disputes, oldest first. There are at most 100.
      properties:
        disputes: {type: array, items: {$ref: '#/components/schemas/Dispute'}}
      required: [disputes]
    DisputeRaisedEvent:
      type: object
      description: A player, or the host, disputed a settled hand.
      properties:
        type: {type: string, const: dispute_raised}
        seq: {type: integer}
        at: {type: string, format: date-time}
        dispute: {type: integer}
        hand: {type: integer}
        player_id: {type: string}
        name: {type: string}
        reason: {type: string}
      required: [type, seq, at, dispute, hand, player_id, name, reason]
    DisputeRuledEvent:
      type: object
      description: The host ruled on a dispute.
      properties:
        type: {type: string, const: dispute_ruled}
        seq: {type: integer}
        at: {type: string, format: date-time}
        dispute: {type: integer}
        hand: {type: integer}
        ruling:
          type: string
          description: Now one of `stand`, `void`, `adjust`.
          x-extensible-enum: [stand, void, adjust]
        reason: {type: [string, 'null']}
        payments:
          type: array
          items: {type: integer, format: int64}
          description: What the hand now pays, by seat.
        score_changes: {type: array, items: {type: integer, format: int64}}
        picks_won_changes: {type: array, items: {type: integer}}
        signature:
          type: [string, 'null']
          description: >-
            A JWS without its payload, which the hand's record has. Null if there was no key.
        host_played:
          type: boolean
          description: Whether the host had a seat when the hand was dealt.
      required: [type, seq, at, dispute, hand, ruling, reason, payments, score_changes, picks_won_changes,
        signature, host_played]
    EndCalledEvent:
      type: object
      description: The hand in play was made the last.
      properties:
        type: {type: string, const: end_called}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    EndRequest:
      type: object
      description: How to end a table.
      properties:
        cut_short:
          type: boolean
          description: Do not wait for a stalled hand. By default, `false`.
      additionalProperties: false
    EntropyAddedEvent:
      type: object
      description: A seat set its part of the shuffle, from the next deal on.
      properties:
        type: {type: string, const: entropy_added}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        text: {type: string}
      required: [type, seq, at, seat, text]
    EntropyRequest:
      type: object
      description: A seat's part in the shuffle.
      properties:
        entropy:
          type: string
          description: >-
            Any text of your own. It goes into the shuffle as it is, from the next deal on. It
            replaces what the seat added before.
          minLength: 1
          maxLength: 256
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [entropy]
      additionalProperties: false
    EntryListRequest:
      type: object
      description: People to enter by name.
      properties:
        names:
          type: array
          description: A name that is here twice is two people.
          minItems: 1
          maxItems: 1000
          items:
            type: string
            minLength: 1
            maxLength: 40
            pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
              \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [names]
      additionalProperties: false
    EntryRequest:
      type: object
      description: Enter yourself, or as host enter a bot or a person.
      properties:
        join_code:
          type: [string, 'null']
          description: Needed unless you are the host, or it is public.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        bot:
          description: Enter this bot instead of yourself. For the host.
          $ref: '#/components/schemas/BotName'
        name:
          type: string
          description: >-
            Enter a person by this name, or with `bot`, name the bot. The name of one who has
            withdrawn since they played brings them back. For the host.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        namesake:
          type: boolean
          description: This is someone else than the entrant who has that `name`.
      additionalProperties: false
      if: {required: [name], not: {required: [bot]}}
      then: {properties: {join_code: {type: 'null'}}}
    EventPage:
      type: object
      description: Events in order, as the caller may see them.
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/TableEvent'}}
        version:
          type: integer
          description: The table's last `seq`. If this page stops short, ask again.
      required: [events, version]
    Factor:
      type: object
      description: One thing that raised a hand's multiplier.
      properties:
        name:
          type: string
          description: Now one of `doubler`, `blitz`, `crack`, `recrack`.
          x-extensible-enum: [doubler, blitz, crack, recrack]
        times: {type: integer}
        seat:
          type: [integer, 'null']
          description: Whose doing it was. Null for doublers.
      required: [name, times, seat]
    Feed:
      type: object
      description: News of all of a player's tables.
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/FeedEvent'}}
        last_seq: {type: integer, description: The `after` for the next call.}
        missed:
          type: boolean
          description: Whether some were dropped as too old. If so, read `/v1/me` again.
      required: [events, last_seq, missed]
    FeedEvent:
      type: object
      description: >-
        News of one of a player's tables. It may be stale by now: read the table's view.
      properties:
        seq: {type: integer, description: Its place in this feed.}
        type:
          type: string
          description: >-
            Now one of `seated`, `your_turn`, `paused`, `finished`, `unseated`, `reserved`, `disputed`,
            `ruled`.
          x-extensible-enum: [seated, your_turn, paused, finished, unseated, reserved, disputed,
            ruled]
        at: {type: string, format: date-time}
        table_id: {type: string}
        seat:
          type: [integer, 'null']
          description: Null only in `disputed` and `ruled`, for someone with no seat.
        version:
          type: integer
          description: The table's version when this was sent.
        hand: {type: integer, description: With `disputed` and `ruled`.}
        dispute: {type: integer, description: With `disputed` and `ruled`.}
        ruling:
          type: string
          description: With `ruled`. Now one of `stand`, `void`, `adjust`.
          x-extensible-enum: [stand, void, adjust]
        host_played:
          type: boolean
          description: 'With `ruled`: whether the host had a seat.'
        removed:
          type: boolean
          description: 'With `unseated`: whether the host did it.'
        pool_id: {type: string, description: 'With `seated`, at a pool''s table.'}
      required: [seq, type, at, table_id, seat, version]
    FieldError:
      type: object
      description: One thing wrong with a request.
      properties:
        detail: {type: string}
        pointer:
          type: [string, 'null']
          description: A JSON Pointer into the body, such as `/rules/crack`.
        parameter:
          type: [string, 'null']
          description: The name of a query parameter or a header.
        line:
          type: [integer, 'null']
          description: The line of a record's text, from 1.
      required: [detail]
    FixedDeal:
      type: object
      description: The cards of one deal.
      properties:
        dealer: {type: integer, minimum: 0, maximum: 6}
        hands:
          type: array
          description: By seat. Empty for one sitting out.
          minItems: 3
          maxItems: 7
          items:
            type: array
            minItems: 0
            maxItems: 32
            items: {$ref: '#/components/schemas/Card'}
        blind:
          type: array
          minItems: 0
          maxItems: 32
          items: {$ref: '#/components/schemas/Card'}
      required: [blind, dealer, hands]
      additionalProperties: false
    GoAloneAction:
      type: object
      description: Play without a partner.
      properties: {type: {type: string, const: go_alone, default: go_alone}}
      required: [type]
    GuestLeftEvent:
      type: object
      description: At real cards, someone left. The seat and its score stay theirs.
      properties:
        type: {type: string, const: guest_left}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        withdrawn:
          type: boolean
          description: From the tournament. If brought back, they are seated again.
      required: [type, seq, at, seat, withdrawn]
    GuestName:
      type: object
      description: A name, as it should have been written.
      properties:
        name:
          type: string
          description: Unlike any other on the sheet.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    GuestRenamedEvent:
      type: object
      description: At real cards, a name was mended.
      properties:
        type: {type: string, const: guest_renamed}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        holder: {$ref: '#/components/schemas/SeatHolder'}
      required: [type, seq, at, seat, holder]
    GuestSeat:
      type: object
      description: With real cards, a player's name. They need no account.
      properties:
        kind: {type: string, const: guest, default: guest}
        name:
          type: string
          description: Unlike any other at the table.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [kind, name]
      additionalProperties: false
    GuestSeatedEvent:
      type: object
      description: At real cards, someone joined or came back.
      properties:
        type: {type: string, const: guest_seated}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        holder: {$ref: '#/components/schemas/SeatHolder'}
        chairs:
          type: array
          items: {type: integer}
          description: Every seat, clockwise, with those of people who left.
      required: [type, seq, at, seat, holder, chairs]
    HandCorrectedEvent:
      type: object
      description: >-
        At real cards, a hand was corrected or struck out. Later rows may have changed too.
      properties:
        type: {type: string, const: hand_corrected}
        seq: {type: integer}
        at: {type: string, format: date-time}
        number: {type: integer}
        payments:
          type: array
          items: {type: integer, format: int64}
          description: What it now pays, by seat.
        reason: {type: [string, 'null']}
      required: [type, seq, at, number, payments, reason]
    HandCorrection:
      type: object
      description: A change to a hand of real cards, with what its row said before.
      properties:
        at: {type: string, format: date-time}
        reason: {type: [string, 'null']}
        by_host:
          type: boolean
          description: Or else it was by the scorekeeper's key.
        explanation: {type: array, items: {type: string}}
        payments: {type: array, items: {type: integer, format: int64}}
      required: [at, reason, by_host, explanation, payments]
    HandDealtEvent:
      type: object
      description: A hand was dealt.
      properties:
        type: {type: string, const: hand_dealt}
        seq: {type: integer}
        at: {type: string, format: date-time}
        number: {type: integer}
        dealer: {type: integer}
        order:
          type: array
          items: {type: integer}
          description: The playing seats, in speaking order.
        doublers: {type: integer}
        cards:
          type: array
          items: {type: string}
          description: The viewer's cards.
      required: [type, seq, at, number, dealer, order, doublers, cards]
    HandEnteredEvent:
      type: object
      description: At real cards, a hand was entered. The score sheet has its row.
      properties:
        type: {type: string, const: hand_entered}
        seq: {type: integer}
        at: {type: string, format: date-time}
        number: {type: integer}
        payments:
          type: array
          items: {type: integer, format: int64}
          description: By seat.
      required: [type, seq, at, number, payments]
    HandEntry:
      type: object
      description: What a scorekeeper says of a hand.
      properties:
        kind:
          type: string
          description: >-
            Now one of `picked`, `leaster`, `moster`, `schwanzer`, `doubler`, `misdeal`.
          x-extensible-enum: [picked, leaster, moster, schwanzer, doubler, misdeal]
        picker: {type: [integer, 'null']}
        partner: {type: [integer, 'null']}
        seat:
          type: [integer, 'null']
          description: When all passed, who collects or pays.
        picking_points: {type: [integer, 'null']}
        outcome:
          type: [string, 'null']
          description: >-
            Now one of `won`, `won_schneider`, `won_schwarz`, `lost`, `lost_schneider`, `lost_schwarz`.
          x-extensible-enum: [won, won_schneider, won_schwarz, lost, lost_schneider, lost_schwarz]
        cracker: {type: [integer, 'null']}
        recracker: {type: [integer, 'null']}
        blitzes:
          type: array
          items:
            type: string
            description: Now one of `pick`, `crack`, `recrack`.
            x-extensible-enum: [pick, crack, recrack]
      required: [kind, picker, partner, seat, picking_points, outcome, cracker, recracker, blitzes]
    HandOutcome:
      type: string
      description: How the picking side did.
      enum: [won, won_schneider, won_schwarz, lost, lost_schneider, lost_schwarz]
    HandRequest:
      type: object
      description: >-
        One hand of real cards: its outcome, or else a `record` or `notation` of all its cards.
      properties:
        picker:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who picked. Those who spoke before them passed.
        partner:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Null if the picker was alone.
        picking_points:
          type: [integer, 'null']
          minimum: 0
          maximum: 120
          description: With the bury. They never mean schwarz.
        outcome:
          description: >-
            For the picking side, with or without its points. `won` for a moster's every trick.
          anyOf: [{$ref: '#/components/schemas/HandOutcome'}, {type: 'null'}]
        cracker:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who cracked.
        recracker:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who recracked.
        blitzes:
          type: [array, 'null']
          description: Where one was shown.
          minItems: 0
          maxItems: 3
          items: {$ref: '#/components/schemas/BlitzOn'}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: 'When all passed: who collects or pays, or null for a tie.'
        record: {$ref: '#/components/schemas/AnyRecord'}
        notation:
          type: [string, 'null']
          description: A whole hand as it was typed.
          maxLength: 131072
        dealer:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: Who dealt, if it was not the one whose turn it was.
        present:
          type: [array, 'null']
          description: >-
            The seats that were at the table for it, if someone has come or gone since.
          minItems: 3
          maxItems: 7
          items: {type: integer, minimum: 0, maximum: 23}
        kind:
          description: By default, `picked`.
          anyOf: [{$ref: '#/components/schemas/ResultKind'}, {type: 'null'}]
        number:
          type: [integer, 'null']
          minimum: 1
          maximum: 2001
          description: Refuse it unless this is the next hand's number.
      additionalProperties: false
    HandResult:
      type: object
      description: How a hand came out.
      properties:
        kind:
          type: string
          description: >-
            `picked`, `misdeal`, or the rule that applied when all passed. Now one of `picked`,
            `leaster`, `moster`, `schwanzer`, `doubler`, `misdeal`.
          x-extensible-enum: [picked, leaster, moster, schwanzer, doubler, misdeal]
        picker: {type: [integer, 'null']}
        partner:
          type: [integer, 'null']
          description: Null when the picker was alone.
        trick_winners: {type: array, items: {type: integer}}
        points:
          type: array
          items: {type: integer}
          description: 'Each seat''s trick points: without the bury, with a leaster''s blind.'
        picking_points:
          type: [integer, 'null']
          description: The picking side's points, with the bury.
        multiplier:
          type: integer
          description: Doublers × blitz × crack × recrack, capped.
        payments:
          type: array
          items: {type: integer, format: int64}
          description: By seat. They sum to zero.
        explanation:
          type: array
          items: {type: string}
          description: One sentence for each factor of the payment.
      required: [kind, picker, partner, trick_winners, points, picking_points, multiplier, payments,
        explanation]
    HandSettledEvent:
      type: object
      description: The hand was paid, and its secrets are out.
      properties:
        type: {type: string, const: hand_settled}
        seq: {type: integer}
        at: {type: string, format: date-time}
        number: {type: integer}
        result: {$ref: '#/components/schemas/HandResult'}
        blind: {type: array, items: {type: string}}
        bury: {type: array, items: {type: string}}
        under_card: {type: [string, 'null']}
        recracker: {type: [integer, 'null']}
        seed:
          type: [string, 'null']
          description: The seed of the shuffle. Null for a fixed deal.
        doublers_due:
          type: integer
          description: How many doublers are waiting for later hands.
      required: [type, seq, at, number, result, blind, bury, under_card, recracker, seed, doublers_due]
    HandView:
      type: object
      description: >-
        One hand, as far as the viewer knows it. Once it is settled, nothing is hidden.
      properties:
        number:
          type: integer
          description: Counts the table's deals from 1, thrown-in ones included.
        phase:
          type: string
          description: >-
            `bury` includes the call, and `play` the crack window. `choose` is the last seat's
            answer when all pass at dealer's choice. Now one of `pick`, `bury`, `crack`, `recrack`,
            `play`, `done`, `choose`.
          x-extensible-enum: [pick, bury, crack, recrack, play, done, choose]
        dealer: {type: integer}
        order:
          type: array
          items: {type: integer}
          description: The playing seats, in speaking order.
        turn: {type: [integer, 'null']}
        deadline:
          type: [string, 'null']
          format: date-time
          description: When the clock will move for the seat on turn.
        cards:
          type: array
          items: {type: string}
          description: The viewer's cards, trump first. An unplayed under card is one.
        card_counts:
          type: array
          items: {type: integer}
          description: How many cards each seat holds.
        hands:
          type: [array, 'null']
          items: {type: array, items: {type: string}}
          description: What each seat holds, where all cards are open.
        doublers:
          type: integer
          description: How many doublings were carried into this hand.
        forced_pick: {type: boolean, description: Whether the last seat must pick.}
        passed: {type: array, items: {type: integer}}
        no_pick:
          type: [string, 'null']
          description: >-
            The rule in force, once all have passed. Now one of `leaster`, `doubler`, `forced_pick`,
            `moster`, `schwanzer`, `dealers_choice`.
          x-extensible-enum: [leaster, doubler, forced_pick, moster, schwanzer, dealers_choice]
        picker: {type: [integer, 'null']}
        blind:
          type: [array, 'null']
          items: {type: string}
          description: Shown to the picker.
        bury:
          type: [array, 'null']
          items: {type: string}
          description: Shown to the picker.
        called:
          type: [string, 'null']
          description: The card whose holder is the partner.
        called_under: {type: boolean}
        under_card:
          type: [string, 'null']
          description: Shown to the picker, and to the seat that takes it.
        went_alone:
          type: boolean
          description: Whether the picker announced going alone.
        duties:
          type: boolean
          description: Whether the called-ace duties still hold.
        partner: {type: [integer, 'null']}
        partner_status:
          type: string
          description: Now one of `unknown`, `known`, `none`.
          x-extensible-enum: [unknown, known, none]
        asking:
          type: array
          items: {type: integer}
          description: Who is still to answer in this crack or recrack round.
        sealed:
          type: boolean
          description: Whether the recrack round is, or was, answered in secret.
        window: {type: boolean, description: Whether the crack window is open.}
        cracker: {type: [integer, 'null']}
        recracked: {type: boolean}
        recracker:
          type: [integer, 'null']
          description: Null too when the maker of a sealed recrack is not named.
        blitzes: {type: array, items: {$ref: '#/components/schemas/ShownBlitz'}}
        multiplier:
          type: integer
          description: Doublers × blitz × crack × recrack so far, capped.
        led:
          type: [string, 'null']
          description: 'The suit to follow: `trump`, `clubs`, `spades` or `hearts`.'
        trick: {type: array, items: {$ref: '#/components/schemas/PlayedCard'}}
        tricks: {type: array, items: {$ref: '#/components/schemas/TakenTrick'}}
        points:
          type: array
          items: {type: integer}
          description: The points that the viewer has seen each seat take.
        result: {anyOf: [{$ref: '#/components/schemas/HandResult'}, {type: 'null'}]}
      required: [number, phase, dealer, order, turn, deadline, cards, card_counts, hands, doublers,
        forced_pick, passed, no_pick, picker, blind, bury, called, called_under, under_card, went_alone,
        duties, partner, partner_status, asking, sealed, window, cracker, recracked, recracker,
        blitzes, multiplier, led, trick, tricks, points, result]
    HandVoidedEvent:
      type: object
      description: A stalled hand was cut short. Nobody pays.
      properties:
        type: {type: string, const: hand_voided}
        seq: {type: integer}
        at: {type: string, format: date-time}
        number: {type: integer}
        seed:
          type: [string, 'null']
          description: The seed of the shuffle. Null for a fixed deal.
        signature:
          type: [string, 'null']
          description: >-
            A JWS without its payload, which the hand's record has. Null if there was no key.
      required: [type, seq, at, number, seed, signature]
    Health:
      type: object
      description: All is well.
      properties: {status: {type: string}}
      required: [status]
    Hint:
      type: object
      description: The coach's advice on one turn.
      properties:
        options:
          type: array
          items: {$ref: '#/components/schemas/AdvisedAction'}
          description: Every legal action, the best first.
        if_quiet:
          type: [number, 'null']
          format: double
          description: >-
            Off turn in the crack window, the expected payment for saying nothing. Otherwise null.
        version:
          type: integer
          description: The table's version. Asking is an event, so it may have moved.
      required: [options, if_quiet, version]
    Invitation:
      type: object
      description: >-
        A seat reserved for a player. Sit down to accept it, or leave the seat to decline.
      properties:
        table_id: {type: string}
        seat: {type: integer}
        host_id: {type: string}
        host_name:
          type: [string, 'null']
          description: Null if the host has been erased.
        at: {type: string, format: date-time}
        table: {$ref: '#/components/schemas/TableSummary'}
      required: [table_id, seat, host_id, host_name, at, table]
    JoinCodeChangedEvent:
      type: object
      description: >-
        The host changed the join code. Those at the table find the new one in the view.
      properties:
        type: {type: string, const: join_code_changed}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    LeadHeldEvent:
      type: object
      description: >-
        The first lead must wait `crack_window_ms`, so that others can crack or recrack.
      properties:
        type: {type: string, const: lead_held}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    LeadReleasedEvent:
      type: object
      description: The first lead may now be made.
      properties:
        type: {type: string, const: lead_released}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    Leaderboard:
      type: object
      description: A pool's ratings, best first.
      properties:
        ratings: {type: array, items: {$ref: '#/components/schemas/LeaderboardRow'}}
        next:
          type: [string, 'null']
          description: The `cursor` of the next page. Only null means the end.
      required: [ratings, next]
    LeaderboardRow:
      type: object
      description: A player or a house bot on a leaderboard.
      properties:
        rating:
          type: number
          format: double
          description: Units a hand, at a table of players rated 0, as newcomers are.
        interval:
          type: number
          format: double
          description: Half the width of the rating's 95% interval.
        hands: {type: integer}
        tables: {type: integer}
        rank: {type: integer}
        player_id: {type: [string, 'null'], description: Null for a house bot.}
        name: {type: string}
        bot: {type: [string, 'null'], description: Which house bot it is.}
      required: [rating, interval, hands, tables, rank, player_id, name, bot]
    MadeSeek:
      type: object
      description: A wait for a table, and where in the feed to hear of it.
      properties:
        pool_id: {type: string}
        since: {type: string, format: date-time}
        fills_at:
          type: [string, 'null']
          format: date-time
          description: When house bots fill the table, if they ever do.
        feed_seq:
          type: integer
          description: Pass it as `after` to the feed, which will say `seated`.
      required: [pool_id, since, fills_at, feed_seq]
    Me:
      type: object
      description: A player and their live tables and tournaments.
      properties:
        id: {type: string}
        name: {type: string}
        tables:
          type: array
          items: {$ref: '#/components/schemas/TableSummary'}
          description: Those that they sit at or host, newest first.
        waiting_for_you:
          type: array
          items: {type: string}
          description: The ids of those where they can act now.
        tournaments:
          type: array
          items: {$ref: '#/components/schemas/TournamentSummary'}
          description: The unfinished ones that they host or are in, newest first.
        disputes:
          type: array
          items: {$ref: '#/components/schemas/TableDispute'}
          description: >-
            The latest 20 at their tables, live or finished, that were raised or ruled on in 30
            days.
        invitations:
          type: array
          items: {$ref: '#/components/schemas/Invitation'}
          description: Seats reserved for them, newest first. 50 at most.
        seeks:
          type: array
          items: {$ref: '#/components/schemas/Seek'}
          description: Each is listed until its table is, or it lapses.
        feed_seq:
          type: integer
          description: Pass it as `after` to the feed, to hear only what is newer.
      required: [id, name, tables, waiting_for_you, tournaments, disputes, invitations, seeks,
        feed_seq]
    Mention:
      type: object
      description: >-
        Words of an explanation that stand for seats or cards, for which a client has better.
      properties:
        sentence: {type: integer, description: Indexes the result's `explanation`.}
        start:
          type: integer
          description: The index of its first character in that sentence.
        end: {type: integer, description: The index after its last.}
        seats: {type: array, items: {type: integer}}
        cards: {type: array, items: {type: string}}
      required: [sentence, start, end, seats, cards]
    MySeat:
      type: object
      description: The host's own seat.
      properties: {kind: {type: string, const: me, default: me}}
      required: [kind]
      additionalProperties: false
    NameChange:
      type: object
      description: A player's new name.
      properties:
        name:
          type: string
          description: What others see. It need not be unique.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [name]
      additionalProperties: false
    NameList:
      type: object
      description: >-
        The names in a list. Show the `notes` to a person before entering anyone.
      properties:
        names:
          type: array
          items: {type: string}
          description: In order. One that was listed twice is here twice.
        notes:
          type: array
          items: {type: string}
          description: What was assumed or left out, as sentences.
        questions:
          type: array
          items: {$ref: '#/components/schemas/NameListQuestion'}
      required: [names, notes, questions]
    NameListAnswer:
      type: object
      description: One way to read a list.
      properties:
        value: {type: string}
        label: {type: string, description: 'In words, for people.'}
      required: [value, label]
    NameListQuestion:
      type: object
      description: Something about a list that can be read in more than one way.
      properties:
        parameter:
          type: string
          description: Send the list again with this set to an answer's `value`.
        label: {type: string, description: The words that lead up to an answer's.}
        chosen: {type: string, description: The `value` that gave these names.}
        answers: {type: array, items: {$ref: '#/components/schemas/NameListAnswer'}}
      required: [parameter, label, chosen, answers]
    NewDispute:
      type: object
      description: A complaint.
      properties:
        reason:
          type: string
          description: What you think went wrong.
          minLength: 1
          maxLength: 1000
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc](?:[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|[\t\r\n])*$
      required: [reason]
      additionalProperties: false
    NewPlayer:
      type: object
      description: A player to sign up.
      properties:
        name:
          type: string
          description: What others see. It need not be unique.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        bot:
          type: boolean
          description: True marks the player as a program, for good.
      required: [name]
      additionalProperties: false
    NewRuling:
      type: object
      description: The host's decision.
      properties:
        ruling:
          description: >-
            `stand` keeps the hand as it was settled, `void` pays nothing, `adjust` pays `payments`.
          type: string
          enum: [stand, void, adjust]
        payments:
          type: array
          description: 'With `adjust`: by seat, summing to zero.'
          minItems: 3
          maxItems: 7
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
            format: int64
        reason:
          type: string
          description: Shown with the ruling.
          minLength: 1
          maxLength: 1000
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc](?:[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|[\t\r\n])*$
      required: [ruling]
      additionalProperties: false
      if: {properties: {ruling: {const: adjust}}}
      then: {required: [payments]}
      else: {not: {required: [payments]}}
    NewTable:
      type: object
      description: A table's settings. Every field is optional.
      properties:
        rules: {$ref: '#/components/schemas/AnyRules'}
        pace_ms:
          type: integer
          minimum: 0
          maximum: 60000
          description: >-
            How long a bot seems to think. The pause between hands is five times this. By default,
            `600`.
        crack_window_ms:
          type: integer
          minimum: 0
          maximum: 60000
          description: The least time that the crack window stays open. By default, `0`.
        seats:
          type: array
          description: >-
            From seat 0. By default the host has seat 0. Those not listed are open, or `fill_with`'s.
            With real cards, list 3 to 7 guests, clockwise.
          minItems: 0
          maxItems: 7
          items: {$ref: '#/components/schemas/SeatRequest'}
        cards:
          description: With `real` the server only keeps the score. By default, `virtual`.
          type: string
          enum: [virtual, real]
        dealer:
          type: [integer, 'null']
          minimum: 0
          maximum: 6
          description: With real cards, who deals first. By default, the last.
        fill_with:
          description: The bot for seats not listed, and for those left in mid-game.
          anyOf: [{$ref: '#/components/schemas/BotName'}, {type: 'null'}]
        hand_count:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000
          description: By default, until the host ends it.
        public:
          type: boolean
          description: List it in the lobby, and let anyone sit. By default, `false`.
        clock_seconds:
          type: [integer, 'null']
          minimum: 1
          maximum: 604800
          description: A player's time for a move. By default, no clock.
        coach:
          type: [boolean, 'null']
          description: By default, on while one person plays with bots.
        deals:
          type: [array, 'null']
          description: Fixes the cards. The table ends with the last.
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/FixedDeal'}
        entropy:
          type: [string, 'null']
          description: >-
            Any text of your own, for your seat's part in the shuffle from the first deal on.
            The server has it before it commits to its seeds, so only text that is added later
            shows that the server did not choose a deal. It is refused if `seats` gives you no
            seat.
          minLength: 1
          maxLength: 256
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      additionalProperties: false
    NewTournament:
      type: object
      description: A tournament's settings.
      properties:
        rules: {$ref: '#/components/schemas/AnyRules'}
        pace_ms:
          type: integer
          minimum: 0
          maximum: 60000
          description: >-
            How long a bot seems to think. The pause between hands is five times this. By default,
            `600`.
        crack_window_ms:
          type: integer
          minimum: 0
          maximum: 60000
          description: The least time that the crack window stays open. By default, `0`.
        name:
          type: string
          description: Shown above the standings.
          minLength: 1
          maxLength: 80
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        cards:
          description: >-
            With `real`, scorekeepers enter each hand, there are no bots, and every round waits
            for the host. The settings for clocks, bots and breaks then do nothing. By default,
            `virtual`.
          type: string
          enum: [virtual, real]
        rounds:
          type: integer
          minimum: 1
          maximum: 20
          description: Each has a new draw for tables.
        hand_count:
          type: integer
          minimum: 1
          maximum: 250
          description: >-
            How many hands each entrant plays in a round. A multiple of 5 allows tables of six,
            and so fewer filler bots. Rules with 6 or 7 players need one.
        public:
          type: boolean
          description: >-
            Let anyone who has the id enter, without the join code. By default, `false`.
        clock_seconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: >-
            A player's time for a move. After three time-outs running they get 5 s, until they
            move. By default, `60`.
        fill_with:
          description: >-
            The bot for spare seats, and for those of the withdrawn. By default, `club`.
          $ref: '#/components/schemas/BotName'
        manual_rounds:
          type: boolean
          description: Wait for the host to start each round. By default, `false`.
        break_seconds:
          type: integer
          minimum: 0
          maximum: 1209600
          description: The pause between rounds that start by themselves. By default, `0`.
      required: [hand_count, rounds]
      additionalProperties: false
    NextDraw:
      type: object
      description: The tables that a round would have if it started now.
      properties:
        table_sizes:
          type: array
          items: {type: integer}
          description: With any filler bots. Empty if there is a `problem`.
        hand_counts:
          type: array
          items: {type: integer}
          description: How many hands each of those tables would play.
        problem:
          type: [string, 'null']
          description: Why a start would be refused, and what to do about it.
      required: [table_sizes, hand_counts, problem]
    OpenSeat:
      type: object
      description: A seat for a player to take.
      properties:
        kind: {type: string, const: open, default: open}
        player_id:
          type: [string, 'null']
          description: Reserves the seat for this player, who then needs no join code.
          pattern: ^[a-z2-7]{24}$
      required: [kind]
      additionalProperties: false
    OtherAction:
      type: object
      description: >-
        An action of a type added after this spec. Send it back as it came, or skip it.
      properties:
        type:
          type: string
          not:
            enum: [pass, pick, call, go_alone, bury, crack, recrack, decline, play, choose]
      required: [type]
      additionalProperties: true
    OtherEvent:
      type: object
      description: An event of a type added after this spec. It is safe to skip.
      properties:
        type:
          type: string
          not:
            enum: [seat_taken, seat_left, seat_claimed, seat_reserved, entropy_added, dealer_drawn,
              passed, choice_offered, chose, all_passed, went_alone, crack_offered, cracked, recrack_offered,
              recracked, declined, play_began, lead_held, lead_released, coach_asked, hand_voided,
              table_paused, table_resumed, clock_set_back, end_called, play_out_called, table_abandoned,
              table_finished, rematch_made, dispute_raised, dispute_audited, totals_entered, guest_seated,
              guest_left, guest_renamed, scorekeeper_key_changed, player_erased, hand_entered,
              hand_corrected, table_opened, join_code_changed, hand_dealt, picked, called, buried,
              answered_in_secret, seals_broken, card_played, trick_won, hand_settled, dispute_ruled]
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
      additionalProperties: true
    PartialAction:
      type: object
      description: 'An action that may lack its cards: they were hidden, or it was refused.'
      properties:
        type:
          type: string
          description: >-
            Now one of `pass`, `pick`, `call`, `go_alone`, `bury`, `crack`, `recrack`, `decline`,
            `play`, `choose`, `claim`.
          x-extensible-enum: [pass, pick, call, go_alone, bury, crack, recrack, decline, play,
            choose, claim]
        card: {type: string}
        under: {type: string}
        cards: {type: array, items: {type: string}}
        blitz: {type: array, items: {type: string}}
        no_pick: {type: string}
      required: [type]
    PartnerRule:
      type: string
      description: How the picker's partner is found.
      enum: [jack_of_diamonds, called_ace, none]
    PassAction:
      type: object
      description: Leave the blind to the next seat.
      properties: {type: {type: string, const: pass, default: pass}}
      required: [type]
    PassedEvent:
      type: object
      description: A seat passed.
      properties:
        type: {type: string, const: passed}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, by]
    PastHand:
      type: object
      description: How a hand ended, before any ruling.
      properties:
        number: {type: integer}
        dealer: {type: integer}
        first_seq: {type: integer, description: The event that dealt it.}
        last_seq: {type: integer, description: The event that closed it.}
        blind: {type: array, items: {type: string}}
        bury: {type: array, items: {type: string}}
        cracker: {type: [integer, 'null']}
        recracker: {type: [integer, 'null']}
        doublers:
          type: integer
          description: How many doublers it was played under.
        blitzes: {type: array, items: {$ref: '#/components/schemas/Blitz'}}
        result:
          anyOf: [{$ref: '#/components/schemas/HandResult'}, {type: 'null'}]
          description: Null for a hand that was cut short.
        mentions:
          type: array
          items: {$ref: '#/components/schemas/Mention'}
          description: Where the explanation names seats and cards.
      required: [number, dealer, first_seq, last_seq, blind, bury, cracker, recracker, doublers,
        blitzes, result, mentions]
    Penalty:
      type: object
      description: >-
        Units that the host took off one entrant's score. Nobody else gains them.
      properties:
        number:
          type: integer
          description: From 1, among this entrant's penalties.
        units: {type: integer, format: int64}
        reason: {type: string}
        round:
          type: integer
          description: The latest round to have begun when it was given, or 0.
        lifted:
          type: boolean
          description: Whether the host has given the units back.
      required: [number, units, reason, round, lifted]
    PenaltyRequest:
      type: object
      description: A penalty on one entrant.
      properties:
        units:
          type: integer
          minimum: 1
          maximum: 100000
          description: How many to take off their score.
          format: int64
        reason:
          type: string
          description: Shown to all who see the standings.
          minLength: 1
          maxLength: 200
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [reason, units]
      additionalProperties: false
    PickAction:
      type: object
      description: Take the blind.
      properties:
        type: {type: string, const: pick, default: pick}
        blitz:
          type: array
          description: 'Cards to show: one of the kinds in the rules'' `blitz_cards`.'
          minItems: 1
          maxItems: 32
          items: {$ref: '#/components/schemas/Card'}
      required: [type]
    PickedEvent:
      type: object
      description: A seat picked up the blind.
      properties:
        type: {type: string, const: picked}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        blitz: {type: array, items: {type: string}}
        blind:
          type: [array, 'null']
          items: {type: string}
          description: Shown to the picker.
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, blitz, blind, by]
    PlayAction:
      type: object
      description: Play a card. An under card is played by its real name.
      properties:
        type: {type: string, const: play, default: play}
        card: {$ref: '#/components/schemas/Card'}
      required: [card, type]
    PlayBeganEvent:
      type: object
      description: The first card may be led.
      properties:
        type: {type: string, const: play_began}
        seq: {type: integer}
        at: {type: string, format: date-time}
        leader: {type: integer}
        window: {type: boolean, description: Whether cracks are taken until it is.}
      required: [type, seq, at, leader, window]
    PlayOutCalledEvent:
      type: object
      description: A paused or stalled hand was made the last, and left to the clock.
      properties:
        type: {type: string, const: play_out_called}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    PlayedCard:
      type: object
      description: A card in a trick.
      properties:
        seat: {type: integer}
        card:
          type: [string, 'null']
          description: Null for an under card that the viewer may not see.
        under: {type: boolean}
      required: [seat, card]
    PlayerErasedEvent:
      type: object
      description: >-
        The player's name and written reasons are gone from all earlier events. Drop your copies.
      properties:
        type: {type: string, const: player_erased}
        seq: {type: integer}
        at: {type: string, format: date-time}
        player_id: {type: string}
      required: [type, seq, at, player_id]
    PlayerFigures:
      type: object
      description: |-
        One player's session. A hand is theirs if they had the seat at its deal.

        To win something is to come out ahead on the hand, after any ruling.
      properties:
        name: {type: [string, 'null']}
        player_id: {type: [string, 'null']}
        bot: {type: [string, 'null']}
        seat: {type: integer, description: The last one that they had.}
        hands_played:
          type: integer
          description: Without thrown-in deals, and hands sat out or cut short.
        score:
          type: integer
          description: From their own hands. It is the seat's, unless that changed hands.
          format: int64
        picks: {type: integer}
        picks_won: {type: integer}
        times_partner: {type: integer}
        cracks: {type: integer}
        cracks_won: {type: integer}
        leasters: {type: integer, description: How many they played in.}
        leasters_won: {type: integer}
        rank:
          type: integer
          description: By score, then picks won. Equals share one.
      required: [name, player_id, bot, seat, hands_played, score, picks, picks_won, times_partner,
        cracks, cracks_won, leasters, leasters_won, rank]
    PlayerStats:
      type: object
      description: |-
        A player's hands at all tables, as they were played.

        Left out are fixed deals, hosts' rulings, and any hand that a host removed the player from.
      properties:
        hands:
          type: integer
          description: Without thrown-in deals, and hands sat out or cut short.
        units: {type: integer, description: 'Won, less lost.', format: int64}
        picks: {type: integer}
        picks_won: {type: integer}
        times_partner: {type: integer}
        cracks: {type: integer}
        cracks_won: {type: integer}
        leasters: {type: integer, description: How many they played in.}
        leasters_won: {type: integer}
      required: [hands, units, picks, picks_won, times_partner, cracks, cracks_won, leasters,
        leasters_won]
    Pool:
      type: object
      description: Where to seek a rated table, and what is played there.
      properties:
        name: {type: string}
        for_programs:
          type: boolean
          description: Whether it is for players who signed up as programs.
        rules: {$ref: '#/components/schemas/Rules'}
        hand_count: {type: integer}
        clock_seconds: {type: integer}
        pace_ms: {type: integer}
        crack_window_ms: {type: integer}
        fill_after_seconds:
          type: [integer, 'null']
          description: >-
            How long a seeker waits before house bots fill the table. Null is for ever.
        fill_with:
          type: array
          items: {type: string}
          description: Each empty seat gets one of these, by lot.
        id: {type: string}
        waiting: {type: integer, description: How many are seeking now.}
      required: [name, for_programs, rules, hand_count, clock_seconds, pace_ms, crack_window_ms,
        fill_after_seconds, fill_with, id, waiting]
    PoolList:
      type: object
      description: All of a server's pools.
      properties:
        pools: {type: array, items: {$ref: '#/components/schemas/Pool'}}
      required: [pools]
    PoolRating:
      type: object
      description: A player's rating in one pool.
      properties:
        rating:
          type: number
          format: double
          description: Units a hand, at a table of players rated 0, as newcomers are.
        interval:
          type: number
          format: double
          description: Half the width of the rating's 95% interval.
        hands: {type: integer}
        tables: {type: integer}
        rank:
          type: [integer, 'null']
          description: From 1. Null while the player is suspended.
        pool_id: {type: string}
      required: [rating, interval, hands, tables, rank, pool_id]
    Preset:
      type: string
      description: A named set of options. `GET /v1/rules` spells each out.
      enum: [standard, called_ace, tournament, three_handed, four_handed]
    Problem:
      type: object
      description: Why a request failed, as in RFC 9457.
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {$ref: '#/components/schemas/ProblemCode'}
        detail:
          type: string
          description: A sentence for people. Programs should go by `code`.
        errors: {type: array, items: {$ref: '#/components/schemas/FieldError'}}
        limit:
          type: [string, 'null']
          description: With 429, the name of the limit.
        retry_after:
          type: [integer, 'null']
          description: The same seconds as in `Retry-After`.
      required: [type, title, status, code, detail]
    ProblemCode:
      type: string
      description: |-
        Stable. More may be added.

        | Code | Status | Meaning |
        |---|---|---|
        | `not_json` | 400 | The body is not JSON. |
        | `bad_request` | 400 | The request is not valid HTTP, or did not all arrive. Also with 408, 414, 417, 431, 501. |
        | `token_needed` | 401 | This needs `Authorization: Bearer TOKEN`. |
        | `bad_token` | 401 | The token or ticket is not known, or has been replaced. |
        | `bad_app_key` | 401 | The app key is missing or not known. |
        | `sign_up_closed` | 403 | Only apps with a key may sign players up here. |
        | `not_your_player` | 403 | `X-Player-Id` names none of the app's players. |
        | `suspended` | 403 | The player's app or the operator has suspended them. |
        | `not_host` | 403 | Only the host may do this. |
        | `not_seated` | 403 | Only the table's players may do this. |
        | `not_scorekeeper` | 403 | This needs the host, or a scorekeeper's key that still works. |
        | `join_code_needed` | 403 | The join code is missing or wrong. |
        | `removed_by_host` | 403 | The host removed the player, and has not invited them back. |
        | `wrong_pool` | 403 | The pool is for programs and the player is a person, or the reverse. |
        | `not_found` | 404 | There is nothing at this address. |
        | `no_such_seat` | 404 | The table has no such seat. |
        | `no_such_hand` | 404 | The table has not dealt that hand. |
        | `no_record` | 404 | The hand was played with real cards, and only its outcome was entered. |
        | `no_such_step` | 404 | The hand has fewer actions than that. |
        | `no_such_dispute` | 404 | The table has no such dispute. |
        | `no_such_entrant` | 404 | The tournament has no entrant with that number. |
        | `no_such_penalty` | 404 | The entrant has no penalty with that number. |
        | `method_not_allowed` | 405 | This address does not take that method. |
        | `wrong_phase` | 409 | The phase does not take this type of action. |
        | `not_your_turn` | 409 | Another seat is to act, or the first lead must wait. |
        | `card_not_held` | 409 | A card named is not the player's to use. |
        | `must_pick` | 409 | The last seat may not pass under forced pick. |
        | `must_call` | 409 | At called ace the call comes before the bury. |
        | `cannot_call` | 409 | That call is not open to the picker. |
        | `bad_bury` | 409 | Those cards may not be buried. |
        | `cannot_crack` | 409 | The seat passed or is on the picking side, or there has been a crack. |
        | `cannot_recrack` | 409 | The seat passed or is a defender, or there is nothing to recrack. |
        | `cannot_blitz` | 409 | Those cards are no blitz, or no blitz is allowed. |
        | `must_follow_suit` | 409 | The player holds the suit led. |
        | `called_card_duty` | 409 | The play breaks the partner's duty to the called card. |
        | `hold_card_duty` | 409 | The play breaks the picker's duty to the hold card or under card. |
        | `stale_version` | 409 | The table has moved on from `version`. |
        | `table_paused` | 409 | The table is paused. |
        | `table_not_paused` | 409 | The table is not paused. |
        | `table_finished` | 409 | The table has finished. |
        | `table_not_finished` | 409 | The table has not finished. |
        | `table_full` | 409 | No seat is open. |
        | `seat_taken` | 409 | That seat is taken or reserved. |
        | `seat_not_held` | 409 | No player holds that seat. |
        | `already_seated` | 409 | The player has another seat at this table, or their seek is met. |
        | `hand_in_play` | 409 | A bot's seat can be taken only between hands. |
        | `hand_not_settled` | 409 | The hand is still in play. |
        | `not_stalled` | 409 | Only a stalled hand can be cut short. |
        | `tournament_table` | 409 | A tournament runs this table. |
        | `pool_table` | 409 | A pool made this table, and it is rated. |
        | `real_cards` | 409 | That cannot be done where the cards are real. |
        | `virtual_cards` | 409 | That can be done only where the cards are real. |
        | `sitting_out` | 409 | A seat that is named did not play in the hand. |
        | `not_in_rules` | 409 | The table's rules have no such hand. |
        | `wrong_hand_number` | 409 | `number` is not the next hand's. It may be on the sheet already. |
        | `wrong_players` | 409 | The record's players are not those of the hand, in its order. |
        | `too_few_players` | 409 | Fewer than three are at the table. |
        | `totals_entered` | 409 | The host has entered the table's totals, in place of its hands. |
        | `coach_off` | 409 | The table plays without the coach. |
        | `already_disputed` | 409 | The player's dispute of this hand awaits its ruling. |
        | `too_many_disputes` | 409 | The table or the player has had the most disputes allowed. |
        | `too_many_changes` | 409 | The most changes of this kind have been made. |
        | `already_entered` | 409 | The player, or someone of that name, is entered already. |
        | `entries_closed` | 409 | The tournament has started, is in mid-round, or is over. |
        | `tournament_full` | 409 | The tournament has the most entrants allowed. |
        | `too_few_entrants` | 409 | The entrants do not fill a table. |
        | `round_in_play` | 409 | A round of the tournament is still being played. |
        | `tournament_finished` | 409 | The tournament has finished. |
        | `no_link` | 409 | The entrant has no link that the host can be shown. |
        | `illegal_record` | 409 | Only a legal record can be reviewed, or entered as a hand. |
        | `body_too_large` | 413 | The body is over the size limit. |
        | `invalid_request` | 422 | A field or parameter is wrong. `errors` says which. |
        | `idempotency_key_reused` | 422 | The key was used for a different body. |
        | `rate_limited` | 429 | The rate limit named in `limit` was reached. |
        | `quota_reached` | 429 | The quota named in `limit` was reached. |
        | `internal_error` | 500 | The server failed. |
        | `corrupt_log` | 500 | What is stored for this table or tournament cannot be read. |
        | `unavailable` | 503 | Redis is down or full. Retry with the same `Idempotency-Key`. |
        | `later_format` | 503 | An upgrade is under way, and this process is too old. Retry. |
        | `too_busy` | 503 | The request lost too many races, or no worker answered in time. |
      x-extensible-enum: [not_json, bad_request, token_needed, bad_token, bad_app_key, sign_up_closed,
        not_your_player, suspended, not_host, not_seated, not_scorekeeper, join_code_needed, removed_by_host,
        wrong_pool, not_found, no_such_seat, no_such_hand, no_record, no_such_step, no_such_dispute,
        no_such_entrant, no_such_penalty, method_not_allowed, wrong_phase, not_your_turn, card_not_held,
        must_pick, must_call, cannot_call, bad_bury, cannot_crack, cannot_recrack, cannot_blitz,
        must_follow_suit, called_card_duty, hold_card_duty, stale_version, table_paused, table_not_paused,
        table_finished, table_not_finished, table_full, seat_taken, seat_not_held, already_seated,
        hand_in_play, hand_not_settled, not_stalled, tournament_table, pool_table, real_cards,
        virtual_cards, sitting_out, not_in_rules, wrong_hand_number, wrong_players, too_few_players,
        totals_entered, coach_off, already_disputed, too_many_disputes, too_many_changes, already_entered,
        entries_closed, tournament_full, too_few_entrants, round_in_play, tournament_finished,
        no_link, illegal_record, body_too_large, invalid_request, idempotency_key_reused, rate_limited,
        quota_reached, internal_error, corrupt_log, unavailable, later_format, too_busy]
    Profile:
      type: object
      description: What anyone may know of a player.
      properties:
        id: {type: string}
        name: {type: string}
        bot: {type: boolean, description: Whether they signed up as a program.}
        stats: {$ref: '#/components/schemas/PlayerStats'}
        ratings:
          type: array
          items: {$ref: '#/components/schemas/PoolRating'}
          description: One for each pool in which they have finished a table.
      required: [id, name, bot, stats, ratings]
    ProofCheck:
      type: object
      description: >-
        Whether the deal is the one that the server committed to, and how much that proves.
      properties:
        status:
          type: string
          description: Now one of `holds`, `fails`, `absent`.
          x-extensible-enum: [holds, fails, absent]
        detail: {type: string}
        entropy_seats:
          type: array
          items: {type: integer}
          description: The people's seats that added to the shuffle.
        seat:
          type: [integer, 'null']
          description: The first seat whose cards are not the shuffle's.
        bot_entropy_seats:
          type: array
          items: {type: integer}
          description: >-
            Seats that `player_ids` gives to bots. An honest server adds no entropy there.
      required: [status, detail, entropy_seats, seat, bot_entropy_seats]
    QrCode:
      type: object
      description: A QR code, to draw at any size.
      properties:
        rows:
          type: array
          items: {type: string}
          description: 'A square, from the top: `1` is dark. It includes the light margin.'
      required: [rows]
    QrCodeRequest:
      type: object
      description: What a QR code is to say.
      properties:
        text:
          type: string
          description: Usually a link.
          minLength: 1
          maxLength: 300
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [text]
      additionalProperties: false
    RatingChart:
      type: object
      description: How a player's rating in a pool has moved.
      properties:
        points:
          type: array
          items: {$ref: '#/components/schemas/RatingPoint'}
          description: Oldest first, up to the latest. About 100 at most.
      required: [points]
    RatingPoint:
      type: object
      description: A rating as it was after one table.
      properties:
        rating:
          type: number
          format: double
          description: Units a hand, at a table of players rated 0, as newcomers are.
        interval:
          type: number
          format: double
          description: Half the width of the rating's 95% interval.
        hands: {type: integer}
        at: {type: string, format: date-time}
      required: [rating, interval, hands, at]
    Readiness:
      type: object
      description: This process can serve requests.
      properties:
        status:
          type: string
          description: >-
            `ok`, or `degraded` while play is held up. `warnings` then says why.
        warnings:
          type: array
          items: {type: string}
          description: What could lose data or stop play, and what is holding it up.
      required: [status, warnings]
    RealCardsView:
      type: object
      description: What a scorekeeper needs, to enter the next hand.
      properties:
        present:
          type: array
          items: {type: integer}
          description: The seats of those at the table, clockwise.
        next_hand:
          type: [integer, 'null']
          description: The next hand's number. Null if no more can be entered.
        dealer: {type: [integer, 'null'], description: Null if everyone has left.}
        playing:
          type: array
          items: {type: integer}
          description: In speaking order. Empty if there are too few to play.
        doublers: {type: integer, description: How many fall on the next hand.}
        all_pass:
          type: array
          items:
            type: string
            description: Now one of `leaster`, `moster`, `schwanzer`, `doubler`.
            x-extensible-enum: [leaster, moster, schwanzer, doubler]
          description: What can follow if all pass. Empty if one must pick.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Those of the next hand.
        totals:
          type: array
          items: {$ref: '#/components/schemas/TableTotals'}
          description: Entered by the host. The last are in force.
        may_score:
          type: boolean
          description: Whether the viewer is the host, or sent a key that works.
        scorekeeper_key:
          type: [string, 'null']
          description: Shown to the host. Send it as `X-Scorekeeper-Key`.
      required: [present, next_hand, dealer, playing, doublers, all_pass, rules, totals, may_score,
        scorekeeper_key]
    Record:
      type: object
      description: One hand, whole.
      properties:
        format:
          type: integer
          description: The lowest version of the record format that holds it.
        title: {type: [string, 'null']}
        table_id: {type: [string, 'null']}
        number:
          type: [integer, 'null']
          description: Which of its table's deals this was.
        names:
          type: [array, 'null']
          items: {type: string}
          description: Who held each seat at the deal.
        dealt_at: {type: [string, 'null'], format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        rules: {$ref: '#/components/schemas/Rules'}
        dealer: {type: integer}
        doublers:
          type: integer
          description: How many doublings the hand was played under.
        hands:
          type: array
          items: {type: array, items: {type: string}}
          description: By seat. A seat that sits out has an empty list.
        blind: {type: array, items: {type: string}}
        blind_assumed:
          type: boolean
          description: >-
            True where nobody noted which of the picker's cards were the blind, so that `blind`
            is a stand-in.
        actions: {type: array, items: {$ref: '#/components/schemas/RecordedAction'}}
        proof:
          anyOf: [{$ref: '#/components/schemas/ShuffleProof'}, {type: 'null'}]
          description: Null where the deal was fixed or made elsewhere.
        result:
          anyOf: [{$ref: '#/components/schemas/StatedResult'}, {type: 'null'}]
          description: Null where the hand was cut short.
        remarks: {type: array, items: {$ref: '#/components/schemas/Remark'}}
        assumed:
          type: array
          items: {type: string}
          description: What was filled in when this was read from a typed hand.
        player_ids:
          type: array
          items: {type: [string, 'null']}
          description: In a signed hand, who held each seat at the deal. Null for a bot.
        signature:
          type: string
          description: >-
            A compact JWS over the hand's facts. Left out if the hand was settled with no key.
        rulings:
          type: array
          items: {$ref: '#/components/schemas/RecordedRuling'}
          description: >-
            The latest 20, oldest first. The last is in force. `result` stays as it was played.
      required: [format, title, table_id, number, names, dealt_at, ended_at, rules, dealer, doublers,
        hands, blind, actions, proof, result]
    RecordFault:
      type: object
      description: The first thing in a record that does not hold.
      properties:
        step:
          type: [integer, 'null']
          description: Indexes the actions from 0. Null for a result or a proof.
        seat: {type: [integer, 'null']}
        code:
          type: string
          description: >-
            A refusal's code, `bad_claim`, `undecided_claim`, `wrong_result` or `bad_proof`.
        detail: {type: string}
      required: [step, seat, code, detail]
    RecordedAction:
      type: object
      description: An action, with the seat that took it.
      properties:
        seat: {type: integer}
        type:
          type: string
          description: >-
            Now one of `pass`, `pick`, `call`, `go_alone`, `bury`, `crack`, `recrack`, `decline`,
            `play`, `choose`, `claim`.
          x-extensible-enum: [pass, pick, call, go_alone, bury, crack, recrack, decline, play,
            choose, claim]
        card: {type: string}
        under: {type: string}
        cards: {type: array, items: {type: string}}
        blitz: {type: array, items: {type: string}}
        at: {type: [string, 'null'], format: date-time}
        by:
          type: [string, 'null']
          description: >-
            `clock` is a bot's move made when the player's time ran out. Now one of `person`,
            `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
        coached:
          type: boolean
          description: Whether the player asked the coach first.
        no_pick: {type: string, description: What a `choose` chose.}
      required: [seat, type]
    RecordedRuling:
      type: object
      description: A host's ruling on the hand.
      properties:
        number:
          type: integer
          description: Which of the hand's rulings this was, from 1.
        dispute: {type: integer}
        ruling:
          type: string
          description: Now one of `stand`, `void`, `adjust`.
          x-extensible-enum: [stand, void, adjust]
        payments:
          type: array
          items: {type: integer, format: int64}
          description: What the hand pays under this ruling, by seat.
        host_id: {type: string}
        host_played:
          type: boolean
          description: Whether the host had a seat when the hand was dealt.
        at: {type: string, format: date-time}
        reason:
          type: [string, 'null']
          description: Cut to 200 characters. Its dispute has the whole.
        signature:
          type: [string, 'null']
          description: A compact JWS. Null if the server had no key.
      required: [number, dispute, ruling, payments, host_id, host_played, at, reason, signature]
    RecrackAction:
      type: object
      description: As the picker or the partner, double them again.
      properties:
        type: {type: string, const: recrack, default: recrack}
        blitz:
          type: array
          description: 'Cards to show: one of the kinds in the rules'' `blitz_cards`.'
          minItems: 1
          maxItems: 32
          items: {$ref: '#/components/schemas/Card'}
      required: [type]
    RecrackOfferedEvent:
      type: object
      description: A recrack round began.
      properties:
        type: {type: string, const: recrack_offered}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seats:
          type: array
          items: {type: integer}
          description: Who is asked, in order.
        sealed: {type: boolean, description: Whether they answer in secret.}
      required: [type, seq, at, seats, sealed]
    RecrackedEvent:
      type: object
      description: The picker or the partner recracked openly.
      properties:
        type: {type: string, const: recracked}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        blitz: {type: array, items: {type: string}}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, blitz, by]
    RefusedAttempt:
      type: object
      description: Something that a player tried, and the rule that stopped it.
      properties:
        step: {type: integer, description: How many actions the hand had seen.}
        seat: {type: integer}
        action: {$ref: '#/components/schemas/PartialAction'}
        code: {type: string}
        detail: {type: string}
        at: {type: string, format: date-time}
      required: [step, seat, action, code, detail, at]
    Remark:
      type: object
      description: >-
        Something that a typed hand says in passing, such as who took a trick. It is checked.
      properties:
        of:
          type: string
          description: >-
            A card, `trick 1`, `seat 0`, `picker`, `partner`, `picking side`, `defenders` or `hand`.
        about:
          type: string
          description: >-
            Now one of `winner`, `holder`, `points`, `payment`, `points_or_payment`, `tricks`,
            `won`, `schneider`, `schwarz`, `made_schneider`.
          x-extensible-enum: [winner, holder, points, payment, points_or_payment, tricks, won,
            schneider, schwarz, made_schneider]
        value:
          type: integer
          description: A seat, a count, or 1 for yes and 0 for no.
          format: int64
      required: [of, about, value]
    RematchMadeEvent:
      type: object
      description: There is a new table for the same players.
      properties:
        type: {type: string, const: rematch_made}
        seq: {type: integer}
        at: {type: string, format: date-time}
        table_id: {type: string}
      required: [type, seq, at, table_id]
    Replay:
      type: object
      description: >-
        A whole hand, for stepping through. Only its frames are limited to one seat's view.
      properties:
        record: {$ref: '#/components/schemas/Record'}
        verdict: {$ref: '#/components/schemas/Verdict'}
        frames:
          type: array
          items: {$ref: '#/components/schemas/ReplayFrame'}
          description: One for the deal, and one after each legal action.
        disputes: {type: array, items: {$ref: '#/components/schemas/Dispute'}}
        ruling:
          anyOf: [{$ref: '#/components/schemas/Ruling'}, {type: 'null'}]
          description: The ruling in force.
      required: [record, verdict, frames, disputes, ruling]
    ReplayFrame:
      type: object
      description: The hand after `step` actions.
      properties:
        step: {type: integer}
        you:
          type: [integer, 'null']
          description: The seat whose view this is. Null with all cards open.
        hand: {$ref: '#/components/schemas/HandView'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
          description: >-
            What that seat could do. With all cards open, the seat that acted next.
        last_action:
          anyOf: [{$ref: '#/components/schemas/ReplayedAction'}, {type: 'null'}]
          description: The action that led here.
        next_action:
          anyOf: [{$ref: '#/components/schemas/ReplayedAction'}, {type: 'null'}]
          description: What followed. A seat sees only its own.
        refused:
          type: array
          items: {$ref: '#/components/schemas/RefusedAttempt'}
          description: Attempts at this step. A seat sees only its own.
      required: [step, you, hand, legal_actions, last_action, next_action, refused]
    ReplayStep:
      type: object
      description: A settled hand after `step` actions.
      properties:
        step: {type: integer}
        you:
          type: [integer, 'null']
          description: The seat whose view this is. Null with all cards open.
        hand: {$ref: '#/components/schemas/HandView'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
          description: >-
            What that seat could do. With all cards open, the seat that acted next.
        last_action:
          anyOf: [{$ref: '#/components/schemas/ReplayedAction'}, {type: 'null'}]
          description: The action that led here.
        next_action:
          anyOf: [{$ref: '#/components/schemas/ReplayedAction'}, {type: 'null'}]
          description: What followed. A seat sees only its own.
        refused:
          type: array
          items: {$ref: '#/components/schemas/RefusedAttempt'}
          description: Attempts at this step. A seat sees only its own.
        step_count: {type: integer, description: How many actions the hand had.}
        rules: {$ref: '#/components/schemas/Rules'}
        names: {type: [array, 'null'], items: {type: string}}
        result:
          anyOf: [{$ref: '#/components/schemas/HandResult'}, {type: 'null'}]
          description: In a seat's view, null before the last step.
        proof: {$ref: '#/components/schemas/ProofCheck'}
        signature: {$ref: '#/components/schemas/SignatureCheck'}
        ruling: {anyOf: [{$ref: '#/components/schemas/Ruling'}, {type: 'null'}]}
      required: [step, you, hand, legal_actions, last_action, next_action, refused, step_count,
        rules, names, result, proof, signature, ruling]
    ReplayedAction:
      type: object
      description: An action as the viewer saw it.
      properties:
        seat: {type: integer}
        action:
          anyOf: [{$ref: '#/components/schemas/PartialAction'}, {type: 'null'}]
          description: >-
            Cards that the viewer could not see are left out. Null for another's sealed answer.
        at: {type: [string, 'null'], format: date-time}
        by:
          type: [string, 'null']
          description: >-
            `clock` is a bot's move made when the player's time ran out. Now one of `person`,
            `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
        coached:
          type: boolean
          description: Whether the player asked the coach first.
      required: [seat, action, at, by, coached]
    ResultKind:
      type: string
      description: What became of a deal.
      enum: [picked, leaster, moster, schwanzer, doubler, misdeal]
    Review:
      type: object
      description: >-
        A hand, decision by decision. The same record always gets the same review.
      properties:
        finished:
          type: boolean
          description: Whether the record runs to the end of the hand.
        picker: {type: [integer, 'null']}
        summary:
          type: array
          items: {type: string}
          description: The findings, in a few sentences.
        decisions:
          type: array
          items: {$ref: '#/components/schemas/ReviewedDecision'}
          description: Actions that had no alternative are left out.
        turning_point:
          anyOf: [{$ref: '#/components/schemas/TurningPoint'}, {type: 'null'}]
          description: Null if no card, call or bury changed the pay.
        swings:
          type: array
          items: {$ref: '#/components/schemas/ReviewSwing'}
          description: 'For a chart: one as play begins, then one after each card.'
      required: [finished, picker, summary, decisions, turning_point, swings]
    ReviewSwing:
      type: object
      description: Where the hand was heading after an action, with all cards open.
      properties:
        step: {type: integer, description: Indexes the record's actions from 0.}
        trick:
          type: integer
          description: >-
            The trick of the card played, from 1. It is 0 before the first lead.
        picking_points:
          type: [integer, 'null']
          description: >-
            What the picking side ends with under best play, the bury included; 61 wins. Null
            where nobody picked, or the position was too large to solve.
        payments:
          type: array
          items: {type: number, format: double}
          description: By seat. Estimates where `picking_points` is null.
      required: [step, trick, picking_points, payments]
    ReviewedDecision:
      type: object
      description: >-
        A moment at which a seat had a choice. Costs are in the seat's own payment.
      properties:
        step: {type: integer, description: Indexes the record's actions from 0.}
        seat: {type: integer}
        action: {$ref: '#/components/schemas/Action'}
        trick:
          type: [integer, 'null']
          description: Counts from 1. Null for all but a card played.
        cost:
          type: number
          format: double
          description: What it gave up with all cards open. Often that is only bad luck.
        exact:
          type: boolean
          description: >-
            Whether `cost` is solved. It is estimated for bids, and where all have passed.
        best_in_hindsight:
          anyOf: [{$ref: '#/components/schemas/Action'}, {type: 'null'}]
          description: What would have saved `cost`. Null at no cost.
        mistake:
          type: boolean
          description: Whether it was clearly wrong, given only what the player knew.
        expected_cost:
          type: number
          format: double
          description: What a mistake loses on average. 0 for any other decision.
        better:
          anyOf: [{$ref: '#/components/schemas/Action'}, {type: 'null'}]
          description: >-
            For a mistake, what to do instead. Null too if that is to keep quiet.
        why:
          type: [string, 'null']
          description: For a mistake, the idea behind `better`.
        mauer:
          type: boolean
          description: Whether it was a pass with a hand that any club player would pick.
      required: [step, seat, action, trick, cost, exact, best_in_hindsight, mistake, expected_cost,
        better, why, mauer]
    RoundTable:
      type: object
      description: One table of a round.
      properties:
        number: {type: integer, description: From 1 in each round.}
        id: {type: string}
        status:
          type: string
          description: Now one of `playing`, `finished`.
          x-extensible-enum: [playing, finished]
        player_ids:
          type: array
          items: {type: [string, 'null']}
          description: Who was drawn to each seat. Null is a filler bot.
        hand_count:
          type: integer
          description: More than the tournament's at a table where players sit out.
        hands_played: {type: integer}
        open_disputes:
          type: integer
          description: How many disputes await the host's ruling.
        entrants:
          type: array
          items: {type: [integer, 'null']}
          description: Their numbers, by seat. Null is a filler bot.
        names:
          type: array
          items: {type: string}
          description: By seat, as in the standings.
        scores:
          type: array
          items: {type: integer, format: int64}
          description: By seat, with rulings and corrections.
      required: [number, id, status, player_ids, hand_count, hands_played, open_disputes, entrants,
        names, scores]
    RoundView:
      type: object
      description: A round that has begun.
      properties:
        number: {type: integer}
        status:
          type: string
          description: Now one of `playing`, `finished`.
          x-extensible-enum: [playing, finished]
        tables: {type: array, items: {$ref: '#/components/schemas/RoundTable'}}
      required: [number, status, tables]
    RuleChoice:
      type: object
      description: One value of an option.
      properties:
        value: {type: string}
        label: {type: string}
        allowed_when:
          type: object
          additionalProperties: {type: array, items: {}}
          description: >-
            The value is refused unless each option named here has one of the values listed.
      required: [value, label, allowed_when]
    RuleOption:
      type: object
      description: One option, with all that a settings form needs.
      properties:
        name: {type: string}
        label: {type: string}
        description: {type: string}
        kind:
          type: string
          description: >-
            `integers` is a list as long as the default, with none below the one before. `choices`
            is a list of one or more of the choices. Leave a kind that you do not know at its
            default. Now one of `boolean`, `choice`, `integer`, `integers`, `choices`.
          x-extensible-enum: [boolean, choice, integer, integers, choices]
        default: {}
        choices: {type: array, items: {$ref: '#/components/schemas/RuleChoice'}}
        minimum: {type: [integer, 'null']}
        maximum: {type: [integer, 'null']}
        matters_when:
          type: object
          additionalProperties: {type: array, items: {}}
          description: >-
            The option has no effect unless each option named here has one of the values listed.
      required: [name, label, description, kind, default, choices, minimum, maximum, matters_when]
    Rulebook:
      type: object
      description: Enough to draw a settings form without knowing the options.
      properties:
        presets:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Rules'}
          description: By name, with every option spelled out.
        options: {type: array, items: {$ref: '#/components/schemas/RuleOption'}}
        bots:
          type: array
          items: {type: string}
          description: The house bots, weakest first.
        deals:
          type: array
          items: {$ref: '#/components/schemas/DealShape'}
          description: One for each number of players.
      required: [presets, options, bots, deals]
    Rules:
      type: object
      description: Every option of the game, spelled out.
      properties:
        players: {type: integer}
        partner:
          type: string
          description: Now one of `jack_of_diamonds`, `called_ace`, `none`.
          x-extensible-enum: [jack_of_diamonds, called_ace, none]
        call_up: {type: boolean}
        call_under: {type: boolean}
        no_pick:
          type: string
          description: >-
            Now one of `leaster`, `doubler`, `forced_pick`, `moster`, `schwanzer`, `dealers_choice`.
          x-extensible-enum: [leaster, doubler, forced_pick, moster, schwanzer, dealers_choice]
        leaster_needs_trick: {type: boolean}
        leaster_blind:
          type: string
          description: Now one of `last_trick`, `first_trick`, `nobody`.
          x-extensible-enum: [last_trick, first_trick, nobody]
        doublers:
          type: string
          description: Now one of `multiply`, `queue`.
          x-extensible-enum: [multiply, queue]
        crack:
          type: string
          description: Now one of `in_turn`, `window`, `off`.
          x-extensible-enum: [in_turn, window, 'off']
        blitz: {type: boolean}
        blitz_recrack:
          type: string
          description: Now one of `either`, `partner_only`.
          x-extensible-enum: [either, partner_only]
        name_recracker: {type: boolean}
        stakes: {type: array, items: {type: integer}}
        solo_doubles: {type: boolean}
        double_on_the_bump: {type: boolean}
        partner_pays:
          type: string
          description: Now one of `always`, `unless_no_trick`, `never`.
          x-extensible-enum: [always, unless_no_trick, never]
        max_multiplier: {type: integer}
        call_up_from_blind_only: {type: boolean}
        misdeal:
          type: string
          description: Now one of `off`, `no_points_or_trump`, `no_ace_face_or_trump`.
          x-extensible-enum: ['off', no_points_or_trump, no_ace_face_or_trump]
        blitz_cards:
          type: array
          items:
            type: string
            description: >-
              Now one of `black_queens`, `red_queens`, `three_jacks`, `black_jacks`, `red_jacks`.
            x-extensible-enum: [black_queens, red_queens, three_jacks, black_jacks, red_jacks]
      required: [players, partner, call_up, call_under, no_pick, leaster_needs_trick, leaster_blind,
        doublers, crack, blitz, blitz_recrack, name_recracker, stakes, solo_doubles, double_on_the_bump,
        partner_pays, max_multiplier]
    RulesRequest:
      type: object
      description: >-
        A preset (by default `standard`), and any options that differ from it. Three or four `players`
        need `partner` to be `none`, and none of the `stakes` may be below the one before.
      properties:
        preset: {$ref: '#/components/schemas/Preset'}
        players:
          type: integer
          minimum: 3
          maximum: 7
          description: >-
            Seats at the table. With six the dealer sits out, and with seven so does the seat
            on the dealer's right.
        partner:
          $ref: '#/components/schemas/PartnerRule'
          description: How the picker's partner is found. Three or four players have none.
        call_up:
          type: boolean
          description: A picker who holds the jack of diamonds may call the next jack up.
        call_up_from_blind_only:
          type: boolean
          description: >-
            The picker may call up only if the jack of diamonds came in the blind.
        call_under:
          type: boolean
          description: >-
            A picker with no suit to call may lay a card face down to stand for one.
        no_pick:
          type: string
          enum: [leaster, doubler, forced_pick, moster, schwanzer, dealers_choice]
          description: What happens to a deal that nobody picks.
        misdeal:
          type: string
          enum: ['off', no_points_or_trump, no_ace_face_or_trump]
          description: A hand so poor that the deal is thrown in before anyone speaks.
        leaster_needs_trick:
          type: boolean
          description: A seat must take a trick to win a leaster.
        leaster_blind:
          type: string
          enum: [last_trick, first_trick, nobody]
          description: Who takes the blind's points in a leaster or a moster.
        doublers:
          type: string
          enum: [multiply, queue]
          description: How several thrown-in deals add up.
        crack:
          type: string
          enum: [in_turn, window, 'off']
          description: >-
            How a defender doubles the stakes, and the picking side doubles them again. The window
            is used at called ace, and where the table knows that there is no partner.
        blitz:
          type: boolean
          description: Showing queens or jacks doubles a pick, a crack or a recrack.
        blitz_cards:
          type: array
          items: {$ref: '#/components/schemas/BlitzKind'}
          minItems: 1
          description: The cards that may be shown.
        blitz_recrack:
          type: string
          enum: [either, partner_only]
          description: Who may show a blitz with a recrack.
        name_recracker:
          type: boolean
          description: >-
            A partner who recracks in turn is named. Otherwise the round is answered in secret.
        stakes:
          type: array
          items: {type: integer, minimum: 1, maximum: 10000}
          minItems: 3
          maxItems: 3
          description: Units for a win, a schneider and a schwarz.
        solo_doubles:
          type: boolean
          description: Payments double when the picker of a partner game is alone.
        double_on_the_bump:
          type: boolean
          description: The picking side pays double when it loses.
        partner_pays:
          type: string
          enum: [always, unless_no_trick, never]
          description: Whether the partner shares a loss.
        max_multiplier:
          type: integer
          minimum: 1
          maximum: 1024
          description: The cap on doublers, blitz, crack and recrack together.
      additionalProperties: false
    Ruling:
      type: object
      description: The host's word on a hand. A hand's latest ruling is the one in force.
      properties:
        seq: {type: integer}
        at: {type: string, format: date-time}
        ruling:
          type: string
          description: Now one of `stand`, `void`, `adjust`.
          x-extensible-enum: [stand, void, adjust]
        reason: {type: [string, 'null']}
        payments:
          type: array
          items: {type: integer, format: int64}
          description: What the hand pays under this ruling, by seat.
        host_played:
          type: boolean
          description: Whether the host had a seat when the hand was dealt.
        replaced:
          type: boolean
          description: Whether the hand has a later ruling, on any of its disputes.
        signature:
          type: [string, 'null']
          description: >-
            A JWS without its payload, which the hand's record has. Null if there was no key.
      required: [seq, at, ruling, reason, payments, host_played, replaced, signature]
    ScoreSheet:
      type: object
      description: >-
        A row for each closed hand. Payments and totals follow rulings, and sum to zero.
      properties:
        hands: {type: array, items: {$ref: '#/components/schemas/SheetRow'}}
        next:
          type: [integer, 'null']
          description: The `after` of the next page, if there is one.
        seats:
          type: array
          items: {$ref: '#/components/schemas/TableSeat'}
          description: With the totals as they stand.
        players:
          type: array
          items: {$ref: '#/components/schemas/PlayerFigures'}
          description: Over all the closed hands, not just this page.
      required: [hands, next, seats, players]
    ScorekeeperKeyChangedEvent:
      type: object
      description: The host replaced the scorekeeper's key.
      properties:
        type: {type: string, const: scorekeeper_key_changed}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    ScorekeeperLink:
      type: object
      description: Where one table's score is kept.
      properties:
        number: {type: integer, description: 'The table''s, from 1.'}
        table_id: {type: string}
        link:
          type: string
          description: The path of the scorekeeper's page, with the table's key.
      required: [number, table_id, link]
    Scorekeepers:
      type: object
      description: The scorekeepers' links for a round.
      properties:
        round: {type: integer, description: 'The latest to have begun, or 0.'}
        tables: {type: array, items: {$ref: '#/components/schemas/ScorekeeperLink'}}
      required: [round, tables]
    SealsBrokenEvent:
      type: object
      description: The sealed round ended.
      properties:
        type: {type: string, const: seals_broken}
        seq: {type: integer}
        at: {type: string, format: date-time}
        recracked: {type: boolean}
        recracker:
          type: [integer, 'null']
          description: Shown if it was the picker, and to the recracker.
        blitz: {type: array, items: {type: string}}
      required: [type, seq, at, recracked, recracker, blitz]
    SeatClaimedEvent:
      type: object
      description: A player will take over a bot's seat at the next deal.
      properties:
        type: {type: string, const: seat_claimed}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        holder:
          anyOf: [{$ref: '#/components/schemas/SeatHolder'}, {type: 'null'}]
          description: Null when the claim is withdrawn.
        removed:
          type: boolean
          description: Whether the host turned the claimant away.
      required: [type, seq, at, seat, holder, removed]
    SeatEntropy:
      type: object
      description: Text that a seat added to the shuffle.
      properties: {seat: {type: integer}, text: {type: string}}
      required: [seat, text]
    SeatHolder:
      type: object
      description: Who has a seat.
      properties:
        kind:
          type: string
          description: >-
            A `guest` plays with real cards, and needs no account. Now one of `player`, `bot`,
            `open`, `guest`.
          x-extensible-enum: [player, bot, open, guest]
        player_id:
          type: [string, 'null']
          description: On an open seat, the player that it is reserved for.
        name: {type: [string, 'null']}
        bot: {type: [string, 'null']}
      required: [kind, player_id, name, bot]
    SeatLeftEvent:
      type: object
      description: A seat was given up, or the host cleared it.
      properties:
        type: {type: string, const: seat_left}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        removed: {type: boolean, description: Whether it was the host's doing.}
        holder:
          $ref: '#/components/schemas/SeatHolder'
          description: 'Who has the seat now: nobody before play starts, then a bot.'
      required: [type, seq, at, seat, removed, holder]
    SeatRequest:
      description: Who is to have a seat.
      oneOf:
        - {$ref: '#/components/schemas/MySeat'}
        - {$ref: '#/components/schemas/OpenSeat'}
        - {$ref: '#/components/schemas/BotSeat'}
        - {$ref: '#/components/schemas/GuestSeat'}
      discriminator:
        propertyName: kind
        mapping:
          me: '#/components/schemas/MySeat'
          open: '#/components/schemas/OpenSeat'
          bot: '#/components/schemas/BotSeat'
          guest: '#/components/schemas/GuestSeat'
    SeatReservedEvent:
      type: object
      description: >-
        The host invited a player to an open seat, or to a bot's, which the bot plays meanwhile.
      properties:
        type: {type: string, const: seat_reserved}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        holder:
          anyOf: [{$ref: '#/components/schemas/SeatHolder'}, {type: 'null'}]
          description: Null when one to a bot's seat is declined or withdrawn.
      required: [type, seq, at, seat, holder]
    SeatTakenEvent:
      type: object
      description: A player or a bot sat down.
      properties:
        type: {type: string, const: seat_taken}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        holder: {$ref: '#/components/schemas/SeatHolder'}
      required: [type, seq, at, seat, holder]
    Seek:
      type: object
      description: A wait for a table.
      properties:
        pool_id: {type: string}
        since: {type: string, format: date-time}
        fills_at:
          type: [string, 'null']
          format: date-time
          description: When house bots fill the table, if they ever do.
      required: [pool_id, since, fills_at]
    SheetRow:
      type: object
      description: One deal.
      properties:
        number: {type: integer}
        kind:
          type: string
          description: >-
            `void` is a hand cut short, or struck out. Now one of `picked`, `leaster`, `moster`,
            `schwanzer`, `doubler`, `misdeal`, `void`.
          x-extensible-enum: [picked, leaster, moster, schwanzer, doubler, misdeal, void]
        dealer: {type: integer}
        playing:
          type: array
          items: {type: integer}
          description: The seats that played, in speaking order.
        holders:
          type: array
          items: {$ref: '#/components/schemas/SeatHolder'}
          description: Who had each seat at the deal.
        picker: {type: [integer, 'null']}
        partner: {type: [integer, 'null']}
        cracker: {type: [integer, 'null']}
        recracker: {type: [integer, 'null']}
        points:
          type: array
          items: {type: integer}
          description: Each seat's trick points.
        picking_points: {type: [integer, 'null']}
        grade:
          type: [string, 'null']
          description: >-
            Which higher stake applied, for either side. Now one of `schneider`, `schwarz`.
          x-extensible-enum: [schneider, schwarz]
        multiplier: {type: integer}
        factors:
          type: array
          items: {$ref: '#/components/schemas/Factor'}
          description: In order. Their product, capped, is the multiplier.
        explanation:
          type: array
          items: {type: string}
          description: How the payment came about, before any ruling.
        payments:
          type: array
          items: {type: integer, format: int64}
          description: By seat, with any ruling applied.
        totals:
          type: array
          items: {type: integer, format: int64}
          description: Each seat's score after this hand.
        ruling: {anyOf: [{$ref: '#/components/schemas/Ruling'}, {type: 'null'}]}
        replay_url:
          type: string
          description: The path of the page that replays it. Empty if none does.
        entry:
          anyOf: [{$ref: '#/components/schemas/HandEntry'}, {type: 'null'}]
          description: With real cards, the hand as it would be entered.
        corrections:
          type: array
          items: {$ref: '#/components/schemas/HandCorrection'}
          description: With real cards. Oldest first.
        present:
          type: array
          items: {type: integer}
          description: With real cards, the seats at the table, clockwise.
      required: [number, kind, dealer, playing, holders, picker, partner, cracker, recracker,
        points, picking_points, grade, multiplier, factors, explanation, payments, totals, ruling,
        replay_url, entry, corrections, present]
    ShownBlitz:
      type: object
      description: Cards shown to the table.
      properties:
        seat:
          type: [integer, 'null']
          description: Null when the maker of a sealed recrack is not named.
        cards: {type: array, items: {type: string}}
        'on':
          type: string
          description: Now one of `pick`, `crack`, `recrack`.
          x-extensible-enum: [pick, crack, recrack]
      required: [seat, cards, 'on']
    ShuffleProof:
      type: object
      description: >-
        What shows that a deal was fixed before its players added their entropy.
      properties:
        commitment:
          type: string
          description: 64 hex digits, published when the table was made.
        link:
          type: integer
          description: Hashing the seed this many times with SHA-256 gives the commitment.
        seed:
          type: string
          description: 64 hex digits, revealed when the hand ended.
        entropy: {type: array, items: {$ref: '#/components/schemas/SeatEntropy'}}
      required: [commitment, link, seed, entropy]
    SignatureCheck:
      type: object
      description: >-
        Whether a hand and its rulings are as the server signed them. It never changes `legal`.
      properties:
        status:
          type: string
          description: >-
            The worst of the hand's and its rulings'. Now one of `valid`, `altered`, `unknown_key`,
            `unchecked`, `none`.
          x-extensible-enum: [valid, altered, unknown_key, unchecked, none]
        detail: {type: string}
        key_id:
          type: [string, 'null']
          description: The `kid` that the signature names, once it is checked.
      required: [status, detail, key_id]
    SigningKey:
      type: object
      description: A JSON Web Key, as in RFC 8037.
      properties:
        kty:
          type: string
          description: Now one of `OKP`.
          x-extensible-enum: [OKP]
        crv:
          type: string
          description: Now one of `Ed25519`.
          x-extensible-enum: [Ed25519]
        x: {type: string}
        kid:
          type: string
          description: Its RFC 7638 thumbprint, by which a signature names it.
        alg: {type: string}
        use: {type: string}
      required: [kty, crv, x, kid, alg, use]
    SigningKeys:
      type: object
      description: 'A JWK set: the key that signs now, if any, and then the retired ones.'
      properties:
        keys: {type: array, items: {$ref: '#/components/schemas/SigningKey'}}
      required: [keys]
    SitRequest:
      type: object
      description: >-
        Sit down, as host seat a bot or invite a player, or as scorekeeper seat a guest.
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 6
          description: By default, the one reserved for you or the first open.
        join_code:
          type: [string, 'null']
          description: Needed unless the table is public, or a seat is yours.
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        entropy:
          type: [string, 'null']
          description: >-
            Any text of your own. It goes into the shuffle as it is, from the next deal on.
          minLength: 1
          maxLength: 256
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        next_hand:
          type: boolean
          description: In mid-hand, claim the bot's `seat` from the next deal.
        bot:
          description: Seat this bot instead of yourself. For the host.
          anyOf: [{$ref: '#/components/schemas/BotName'}, {type: 'null'}]
        player_id:
          type: [string, 'null']
          description: Reserve the seat for this player. For the host.
          pattern: ^[a-z2-7]{24}$
        name:
          type: [string, 'null']
          description: 'With real cards: who joins, or comes back.'
          minLength: 1
          maxLength: 40
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
        left_of:
          type: [integer, 'null']
          minimum: 0
          maximum: 23
          description: 'With `name`: the seat on their right.'
      additionalProperties: false
      if: {required: [bot], properties: {bot: {type: string}}}
      then: {properties: {player_id: {type: 'null'}, entropy: {type: 'null'}}}
      else:
        if: {required: [player_id], properties: {player_id: {type: string}}}
        then: {properties: {entropy: {type: 'null'}}}
    Standing:
      type: object
      description: One entrant's place. Filler bots have none.
      properties:
        rank:
          type: integer
          description: >-
            By score, then picks won. Equals share one. The withdrawn come last.
        player_id:
          type: string
          description: An entered bot has one too, which its seats carry.
        name:
          type: string
          description: >-
            No two are alike: a later namesake's ends with their number, as `#7`.
        score:
          type: integer
          description: The sum of `round_scores`, less any penalties.
          format: int64
        picks_won: {type: integer}
        hands_played:
          type: integer
          description: Without thrown-in deals, and hands that they sat out.
        round_scores:
          type: array
          items: {type: [integer, 'null'], format: int64}
          description: Null for a round that they were not drawn in.
        entrant:
          type: integer
          description: Their number, from 1 in order of entry.
        bot:
          type: [string, 'null']
          description: Which house bot this is. Null for a person.
        guest:
          type: boolean
          description: Whether the host entered them by name, and so has had their link.
        withdrawn: {type: boolean}
        penalties: {type: array, items: {$ref: '#/components/schemas/Penalty'}}
      required: [rank, player_id, name, score, picks_won, hands_played, round_scores, entrant,
        bot, guest, withdrawn, penalties]
    StatedResult:
      type: object
      description: >-
        What a record says of its result. Each field given is checked, except the explanation.
      properties:
        kind:
          type: string
          description: >-
            Now one of `picked`, `leaster`, `moster`, `schwanzer`, `doubler`, `misdeal`.
          x-extensible-enum: [picked, leaster, moster, schwanzer, doubler, misdeal]
        picker: {type: [integer, 'null']}
        partner: {type: [integer, 'null']}
        trick_winners: {type: array, items: {type: integer}}
        points: {type: array, items: {type: integer}}
        picking_points: {type: [integer, 'null']}
        multiplier: {type: integer}
        payments: {type: array, items: {type: integer, format: int64}}
        explanation: {type: array, items: {type: string}}
    StreamTicket:
      type: object
      description: Reads one table's stream as its owner, and does nothing else.
      properties:
        ticket: {type: string}
        url: {type: string, description: The path to give to `EventSource`.}
        expires_at:
          type: string
          format: date-time
          description: After this, it opens no new stream.
      required: [ticket, url, expires_at]
    TableAbandonedEvent:
      type: object
      description: >-
        The last person left. The hand in play is the last, unless someone claims a seat.
      properties:
        type: {type: string, const: table_abandoned}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    TableDispute:
      type: object
      description: A dispute, with the table that it is at.
      properties:
        table_id: {type: string}
        dispute: {$ref: '#/components/schemas/Dispute'}
      required: [table_id, dispute]
    TableEvent:
      description: Something that happened at a table, as the caller may see it.
      oneOf:
        - {$ref: '#/components/schemas/SeatTakenEvent'}
        - {$ref: '#/components/schemas/SeatLeftEvent'}
        - {$ref: '#/components/schemas/SeatClaimedEvent'}
        - {$ref: '#/components/schemas/SeatReservedEvent'}
        - {$ref: '#/components/schemas/EntropyAddedEvent'}
        - {$ref: '#/components/schemas/DealerDrawnEvent'}
        - {$ref: '#/components/schemas/PassedEvent'}
        - {$ref: '#/components/schemas/ChoiceOfferedEvent'}
        - {$ref: '#/components/schemas/ChoseEvent'}
        - {$ref: '#/components/schemas/AllPassedEvent'}
        - {$ref: '#/components/schemas/WentAloneEvent'}
        - {$ref: '#/components/schemas/CrackOfferedEvent'}
        - {$ref: '#/components/schemas/CrackedEvent'}
        - {$ref: '#/components/schemas/RecrackOfferedEvent'}
        - {$ref: '#/components/schemas/RecrackedEvent'}
        - {$ref: '#/components/schemas/DeclinedEvent'}
        - {$ref: '#/components/schemas/PlayBeganEvent'}
        - {$ref: '#/components/schemas/LeadHeldEvent'}
        - {$ref: '#/components/schemas/LeadReleasedEvent'}
        - {$ref: '#/components/schemas/CoachAskedEvent'}
        - {$ref: '#/components/schemas/HandVoidedEvent'}
        - {$ref: '#/components/schemas/TablePausedEvent'}
        - {$ref: '#/components/schemas/TableResumedEvent'}
        - {$ref: '#/components/schemas/ClockSetBackEvent'}
        - {$ref: '#/components/schemas/EndCalledEvent'}
        - {$ref: '#/components/schemas/PlayOutCalledEvent'}
        - {$ref: '#/components/schemas/TableAbandonedEvent'}
        - {$ref: '#/components/schemas/TableFinishedEvent'}
        - {$ref: '#/components/schemas/RematchMadeEvent'}
        - {$ref: '#/components/schemas/DisputeRaisedEvent'}
        - {$ref: '#/components/schemas/DisputeAuditedEvent'}
        - {$ref: '#/components/schemas/TotalsEnteredEvent'}
        - {$ref: '#/components/schemas/GuestSeatedEvent'}
        - {$ref: '#/components/schemas/GuestLeftEvent'}
        - {$ref: '#/components/schemas/GuestRenamedEvent'}
        - {$ref: '#/components/schemas/ScorekeeperKeyChangedEvent'}
        - {$ref: '#/components/schemas/PlayerErasedEvent'}
        - {$ref: '#/components/schemas/HandEnteredEvent'}
        - {$ref: '#/components/schemas/HandCorrectedEvent'}
        - {$ref: '#/components/schemas/TableOpenedEvent'}
        - {$ref: '#/components/schemas/JoinCodeChangedEvent'}
        - {$ref: '#/components/schemas/HandDealtEvent'}
        - {$ref: '#/components/schemas/PickedEvent'}
        - {$ref: '#/components/schemas/CalledEvent'}
        - {$ref: '#/components/schemas/BuriedEvent'}
        - {$ref: '#/components/schemas/AnsweredInSecretEvent'}
        - {$ref: '#/components/schemas/SealsBrokenEvent'}
        - {$ref: '#/components/schemas/CardPlayedEvent'}
        - {$ref: '#/components/schemas/TrickWonEvent'}
        - {$ref: '#/components/schemas/HandSettledEvent'}
        - {$ref: '#/components/schemas/DisputeRuledEvent'}
        - {$ref: '#/components/schemas/OtherEvent'}
      discriminator:
        propertyName: type
        mapping:
          seat_taken: '#/components/schemas/SeatTakenEvent'
          seat_left: '#/components/schemas/SeatLeftEvent'
          seat_claimed: '#/components/schemas/SeatClaimedEvent'
          seat_reserved: '#/components/schemas/SeatReservedEvent'
          entropy_added: '#/components/schemas/EntropyAddedEvent'
          dealer_drawn: '#/components/schemas/DealerDrawnEvent'
          passed: '#/components/schemas/PassedEvent'
          choice_offered: '#/components/schemas/ChoiceOfferedEvent'
          chose: '#/components/schemas/ChoseEvent'
          all_passed: '#/components/schemas/AllPassedEvent'
          went_alone: '#/components/schemas/WentAloneEvent'
          crack_offered: '#/components/schemas/CrackOfferedEvent'
          cracked: '#/components/schemas/CrackedEvent'
          recrack_offered: '#/components/schemas/RecrackOfferedEvent'
          recracked: '#/components/schemas/RecrackedEvent'
          declined: '#/components/schemas/DeclinedEvent'
          play_began: '#/components/schemas/PlayBeganEvent'
          lead_held: '#/components/schemas/LeadHeldEvent'
          lead_released: '#/components/schemas/LeadReleasedEvent'
          coach_asked: '#/components/schemas/CoachAskedEvent'
          hand_voided: '#/components/schemas/HandVoidedEvent'
          table_paused: '#/components/schemas/TablePausedEvent'
          table_resumed: '#/components/schemas/TableResumedEvent'
          clock_set_back: '#/components/schemas/ClockSetBackEvent'
          end_called: '#/components/schemas/EndCalledEvent'
          play_out_called: '#/components/schemas/PlayOutCalledEvent'
          table_abandoned: '#/components/schemas/TableAbandonedEvent'
          table_finished: '#/components/schemas/TableFinishedEvent'
          rematch_made: '#/components/schemas/RematchMadeEvent'
          dispute_raised: '#/components/schemas/DisputeRaisedEvent'
          dispute_audited: '#/components/schemas/DisputeAuditedEvent'
          totals_entered: '#/components/schemas/TotalsEnteredEvent'
          guest_seated: '#/components/schemas/GuestSeatedEvent'
          guest_left: '#/components/schemas/GuestLeftEvent'
          guest_renamed: '#/components/schemas/GuestRenamedEvent'
          scorekeeper_key_changed: '#/components/schemas/ScorekeeperKeyChangedEvent'
          player_erased: '#/components/schemas/PlayerErasedEvent'
          hand_entered: '#/components/schemas/HandEnteredEvent'
          hand_corrected: '#/components/schemas/HandCorrectedEvent'
          table_opened: '#/components/schemas/TableOpenedEvent'
          join_code_changed: '#/components/schemas/JoinCodeChangedEvent'
          hand_dealt: '#/components/schemas/HandDealtEvent'
          picked: '#/components/schemas/PickedEvent'
          called: '#/components/schemas/CalledEvent'
          buried: '#/components/schemas/BuriedEvent'
          answered_in_secret: '#/components/schemas/AnsweredInSecretEvent'
          seals_broken: '#/components/schemas/SealsBrokenEvent'
          card_played: '#/components/schemas/CardPlayedEvent'
          trick_won: '#/components/schemas/TrickWonEvent'
          hand_settled: '#/components/schemas/HandSettledEvent'
          dispute_ruled: '#/components/schemas/DisputeRuledEvent'
    TableFinishedEvent:
      type: object
      description: The session is over.
      properties:
        type: {type: string, const: table_finished}
        seq: {type: integer}
        at: {type: string, format: date-time}
        reason:
          type: string
          description: >-
            Now one of `hands_played`, `out_of_deals`, `host_ended`, `expired`, `abandoned`, `operator_ended`.
          x-extensible-enum: [hands_played, out_of_deals, host_ended, expired, abandoned, operator_ended]
        winners:
          type: array
          items: {type: integer}
          description: The seats on top at that moment.
      required: [type, seq, at, reason, winners]
    TableOpenedEvent:
      type: object
      description: The table was made.
      properties:
        type: {type: string, const: table_opened}
        seq: {type: integer}
        at: {type: string, format: date-time}
        host_id:
          type: string
          description: Empty at a pool's table, which has no host.
        rules: {$ref: '#/components/schemas/Rules'}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatHolder'}}
        fixed_deals: {type: boolean}
        commitment: {type: [string, 'null']}
      required: [type, seq, at, host_id, rules, seats, fixed_deals, commitment]
    TablePage:
      type: object
      description: Tables, newest first.
      properties:
        tables: {type: array, items: {$ref: '#/components/schemas/TableSummary'}}
        next:
          type: [string, 'null']
          description: The `cursor` of the next page. Only null means the end.
      required: [tables, next]
    TablePausedEvent:
      type: object
      description: Every player has timed out several times running.
      properties:
        type: {type: string, const: table_paused}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    TableResumedEvent:
      type: object
      description: Play goes on after a pause.
      properties:
        type: {type: string, const: table_resumed}
        seq: {type: integer}
        at: {type: string, format: date-time}
      required: [type, seq, at]
    TableSeat:
      type: object
      description: >-
        A seat and whoever has it. The score and the picks won belong to the seat.
      properties:
        seat: {type: integer}
        kind:
          type: string
          description: >-
            A `guest` plays with real cards, and needs no account. Now one of `player`, `bot`,
            `open`, `guest`.
          x-extensible-enum: [player, bot, open, guest]
        player_id:
          type: [string, 'null']
          description: On an open seat, the player that it is reserved for.
        name: {type: [string, 'null']}
        bot: {type: [string, 'null']}
        score: {type: integer, format: int64}
        picks_won: {type: integer}
        claimed_by:
          anyOf: [{$ref: '#/components/schemas/SeatHolder'}, {type: 'null'}]
          description: Who takes over from this bot at the next deal.
        reserved_for:
          anyOf: [{$ref: '#/components/schemas/SeatHolder'}, {type: 'null'}]
          description: Who is invited to this seat, open or a bot's.
        timeouts:
          type: integer
          description: How many moves running the clock has made for this player.
        away: {type: boolean, description: Whether that is three or more.}
      required: [seat, kind, player_id, name, bot, score, picks_won, claimed_by, reserved_for,
        timeouts, away]
    TableSummary:
      type: object
      description: A table in a list.
      properties:
        id: {type: string}
        version: {type: integer}
        status:
          type: string
          description: Now one of `waiting`, `playing`, `paused`, `finished`.
          x-extensible-enum: [waiting, playing, paused, finished]
        you: {type: [integer, 'null'], description: 'The viewer''s seat, if any.'}
        your_turn:
          type: boolean
          description: Whether the table waits for the viewer to act.
        seats: {type: array, items: {$ref: '#/components/schemas/TableSeat'}}
        rules: {$ref: '#/components/schemas/Rules'}
        fixed_deals: {type: boolean}
        hand_count: {type: [integer, 'null']}
        hands_played: {type: integer}
        clock_seconds: {type: [integer, 'null']}
        tournament_id: {type: [string, 'null']}
        pool_id:
          type: [string, 'null']
          description: The pool in which this table is rated.
        created_at: {type: string, format: date-time}
        finished_at: {type: [string, 'null'], format: date-time}
        winners:
          type: [array, 'null']
          items: {type: integer}
          description: The winning seats, once the table has finished.
        your_score:
          type: [integer, 'null']
          description: >-
            From the viewer's own hands, with rulings. At a pool's table, their seat's whole score.
            Null if they never had a seat.
          format: int64
        cards:
          type: string
          description: Now one of `virtual`, `real`.
          x-extensible-enum: [virtual, real]
      required: [id, version, status, you, your_turn, seats, rules, fixed_deals, hand_count, hands_played,
        clock_seconds, tournament_id, pool_id, created_at, finished_at, winners, your_score, cards]
    TableTotals:
      type: object
      description: A table's scores as the host entered them, in place of its hands.
      properties:
        at: {type: string, format: date-time}
        scores:
          type: array
          items: {type: integer, format: int64}
          description: By seat. They sum to zero.
        picks_won: {type: array, items: {type: integer}}
        player_id: {type: string, description: The host's.}
        reason: {type: [string, 'null']}
      required: [at, scores, picks_won, player_id, reason]
    TableView:
      type: object
      description: >-
        All that the viewer may know of a table: enough to draw it, and to play well.
      properties:
        id: {type: string}
        version: {type: integer, description: The `seq` of the table's last event.}
        status:
          type: string
          description: Now one of `waiting`, `playing`, `paused`, `finished`.
          x-extensible-enum: [waiting, playing, paused, finished]
        you:
          type: [integer, 'null']
          description: The viewer's seat. Null for a spectator.
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
          description: Complete. Each is a request body as it stands.
        hand:
          anyOf: [{$ref: '#/components/schemas/HandView'}, {type: 'null'}]
          description: Null until play starts, and with real cards.
        your_side:
          type: [string, 'null']
          description: 'In words: the viewer''s side, and what it needs. Else null.'
        last_hand: {anyOf: [{$ref: '#/components/schemas/PastHand'}, {type: 'null'}]}
        your_result:
          type: [string, 'null']
          description: >-
            In words: why the viewer won or lost the last hand. Null if it was not theirs.
        seats: {type: array, items: {$ref: '#/components/schemas/TableSeat'}}
        rules: {$ref: '#/components/schemas/Rules'}
        fixed_deals: {type: boolean, description: Whether the host chose the cards.}
        commitment:
          type: [string, 'null']
          description: Fixes the seed of every deal. Keep it to check proofs.
        host_id:
          type: string
          description: Empty at a pool's table, which has no host.
        public: {type: boolean}
        join_code:
          type: [string, 'null']
          description: Shown to the host and to those at the table.
        hand_count:
          type: [integer, 'null']
          description: 'Null: until the host ends the table.'
        hands_played: {type: integer, description: Thrown-in deals do not count.}
        doublers_due:
          type: integer
          description: Doublers not yet paid off, this hand's included.
        clock_seconds: {type: [integer, 'null']}
        pace_ms: {type: integer}
        crack_window_ms: {type: integer}
        lead_held_until:
          type: [string, 'null']
          format: date-time
          description: Until then nobody is on turn, so cracks can come.
        coach:
          type: boolean
          description: Whether a player on turn may ask the coach.
        ending:
          type: boolean
          description: 'Whether this hand is the last: by `end`, or as all have left.'
        may_end:
          type: boolean
          description: 'Whether the viewer may end it: as host, or since the host has left.'
        may_cut_short_at:
          type: [string, 'null']
          format: date-time
          description: >-
            From when they may do so with `cut_short`, unless the hand moves on.
        may_dispute:
          type: boolean
          description: Whether the viewer is the host, or has played here.
        removed:
          type: boolean
          description: Whether the host removed the viewer, and has not invited them back.
        removed_players:
          type: array
          items: {$ref: '#/components/schemas/SeatHolder'}
          description: 'Shown to the host: the latest 20 of such players.'
        winners:
          type: [array, 'null']
          items: {type: integer}
          description: The winning seats, once the table has finished.
        ranks:
          type: [array, 'null']
          items: {type: integer}
          description: 'Each seat''s place by then: by score, then picks won.'
        open_disputes:
          type: integer
          description: How many disputes await a ruling.
        rematch_id: {type: [string, 'null']}
        tournament_id: {type: [string, 'null']}
        pool_id:
          type: [string, 'null']
          description: The pool in which this table is rated.
        rated_seat:
          type: [integer, 'null']
          description: There, the seat that counts for the viewer, even if left.
        created_at: {type: string, format: date-time}
        cards:
          type: string
          description: Now one of `virtual`, `real`.
          x-extensible-enum: [virtual, real]
        real_cards:
          anyOf: [{$ref: '#/components/schemas/RealCardsView'}, {type: 'null'}]
          description: Null unless the cards are real.
      required: [id, version, status, you, legal_actions, hand, your_side, last_hand, your_result,
        seats, rules, fixed_deals, commitment, host_id, public, join_code, hand_count, hands_played,
        doublers_due, clock_seconds, pace_ms, crack_window_ms, lead_held_until, coach, ending,
        may_end, may_cut_short_at, may_dispute, removed, removed_players, winners, ranks, open_disputes,
        rematch_id, tournament_id, pool_id, rated_seat, created_at, cards, real_cards]
    TakenTrick:
      type: object
      description: A finished trick.
      properties:
        cards: {type: array, items: {$ref: '#/components/schemas/PlayedCard'}}
        led: {type: string, description: '`trump`, `clubs`, `spades` or `hearts`.'}
        winner: {type: integer}
        points:
          type: integer
          description: Without an under card that the viewer may not see.
      required: [cards, led, winner, points]
    TotalsEnteredEvent:
      type: object
      description: At real cards, the host gave the table's scores in place of its hands.
      properties:
        type: {type: string, const: totals_entered}
        seq: {type: integer}
        at: {type: string, format: date-time}
        scores: {type: array, items: {type: integer, format: int64}}
        picks_won: {type: array, items: {type: integer}}
        player_id: {type: string, description: The host's.}
        reason: {type: [string, 'null']}
      required: [type, seq, at, scores, picks_won, player_id, reason]
    TotalsRequest:
      type: object
      description: A table's scores, from a card that was kept on paper.
      properties:
        scores:
          type: array
          description: By seat, summing to zero.
          minItems: 3
          maxItems: 24
          items:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
            format: int64
        picks_won:
          type: array
          description: By seat. They break ties.
          minItems: 0
          maxItems: 24
          items: {type: integer, minimum: 0, maximum: 1000}
        reason:
          type: [string, 'null']
          description: Shown on the sheet.
          minLength: 1
          maxLength: 200
          pattern: ^[ \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069
            \u00a0\u00ad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u202f\u205f-\u2065\u206a-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc][^\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]*$
      required: [scores]
      additionalProperties: false
    TournamentEndRequest:
      type: object
      description: How to end a tournament.
      properties:
        cut_short:
          type: boolean
          description: >-
            End each table after its hand in play, instead of waiting for the round. By default,
            `false`.
      additionalProperties: false
    TournamentEntries:
      type: object
      description: What came of a list of names.
      properties:
        entered:
          type: array
          items: {$ref: '#/components/schemas/TournamentEntry'}
        skipped:
          type: array
          items: {type: string}
          description: The names that were in the standings already.
      required: [entered, skipped]
    TournamentEntry:
      type: object
      description: Someone's entry in a tournament.
      properties:
        tournament_id: {type: string}
        entrant:
          type: integer
          description: Their number, from 1 in order of entry.
        player_id: {type: string}
        name: {type: string, description: As in the standings.}
        bot: {type: [string, 'null']}
        token:
          type: [string, 'null']
          description: >-
            For a person entered by name: their token. Keep it private. At real cards it comes
            only when their link is asked for.
        link:
          type: [string, 'null']
          description: The path of the tournament's page, which signs them in.
      required: [tournament_id, entrant, player_id, name, bot, token, link]
    TournamentPage:
      type: object
      description: Tournaments, newest first.
      properties:
        tournaments:
          type: array
          items: {$ref: '#/components/schemas/TournamentSummary'}
        next:
          type: [string, 'null']
          description: The `cursor` of the next page. Only null means the end.
      required: [tournaments, next]
    TournamentSummary:
      type: object
      description: A tournament in a list.
      properties:
        id: {type: string}
        name: {type: string}
        status:
          type: string
          description: Now one of `waiting`, `playing`, `finished`.
          x-extensible-enum: [waiting, playing, finished]
        you:
          type: [integer, 'null']
          description: The viewer's number as an entrant, if they are entered.
        host_id: {type: string}
        entrant_count: {type: integer}
        round: {type: integer, description: 'The latest round to begin, or 0.'}
        round_count: {type: integer}
        created_at: {type: string, format: date-time}
        finished_at: {type: [string, 'null'], format: date-time}
        cards:
          type: string
          description: >-
            With `real`, scorekeepers enter each hand. Now one of `virtual`, `real`.
          x-extensible-enum: [virtual, real]
      required: [id, name, status, you, host_id, entrant_count, round, round_count, created_at,
        finished_at, cards]
    TournamentView:
      type: object
      description: A tournament, with its rounds and its standings.
      properties:
        id: {type: string}
        version:
          type: integer
          description: Goes up with every change, each settled hand included.
        name: {type: string}
        status:
          type: string
          description: >-
            It stays `playing` between rounds. Now one of `waiting`, `playing`, `finished`.
          x-extensible-enum: [waiting, playing, finished]
        you:
          type: [integer, 'null']
          description: The viewer's number as an entrant, if they are in the standings.
        standings:
          type: array
          items: {$ref: '#/components/schemas/Standing'}
          description: Best first, as of the last settled hands and rulings.
        rounds:
          type: array
          items: {$ref: '#/components/schemas/RoundView'}
          description: Those that have begun.
        round_count: {type: integer, description: How many rounds were asked for.}
        hand_count:
          type: integer
          description: How many hands each entrant plays in a round.
        rules: {$ref: '#/components/schemas/Rules'}
        host_id: {type: string}
        public: {type: boolean}
        join_code:
          type: [string, 'null']
          description: Shown to the host and the entrants, until the start.
        clock_seconds: {type: integer}
        pace_ms: {type: integer}
        crack_window_ms: {type: integer}
        fill_with: {type: string}
        manual_rounds: {type: boolean}
        break_seconds: {type: integer}
        next_round_at:
          type: [string, 'null']
          format: date-time
          description: In a break that ends by itself, when it will.
        ending:
          type: boolean
          description: Whether the host has made this round the last.
        cut_short:
          type: boolean
          description: Whether the host has made the hands in play the last.
        finish_reason:
          type: [string, 'null']
          description: >-
            Now one of `rounds_played`, `host_ended`, `all_withdrawn`, `expired`.
          x-extensible-enum: [rounds_played, host_ended, all_withdrawn, expired]
        created_at: {type: string, format: date-time}
        cards:
          type: string
          description: >-
            With `real`, scorekeepers enter each hand. Now one of `virtual`, `real`.
          x-extensible-enum: [virtual, real]
        next_draw:
          anyOf: [{$ref: '#/components/schemas/NextDraw'}, {type: 'null'}]
          description: Null while a round is in play, and after the last.
        entries_open:
          type: boolean
          description: >-
            Whether the viewer may make entries now. Between rounds only the host may.
        cannot_play:
          type: [string, 'null']
          description: >-
            For a latecomer or one who has withdrawn: why not, and what they can do.
      required: [id, version, name, status, you, standings, rounds, round_count, hand_count, rules,
        host_id, public, join_code, clock_seconds, pace_ms, crack_window_ms, fill_with, manual_rounds,
        break_seconds, next_round_at, ending, cut_short, finish_reason, created_at, cards, next_draw,
        entries_open, cannot_play]
    TrickTaker:
      type: object
      description: What takes a trick.
      properties: {card: {type: string}}
      required: [card]
    TrickWonEvent:
      type: object
      description: A trick was taken.
      properties:
        type: {type: string, const: trick_won}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        points:
          type: integer
          description: Without an under card that the viewer may not see.
        under_card:
          type: [string, 'null']
          description: Shown to the picker and to the trick's winner.
      required: [type, seq, at, seat, points, under_card]
    TurningPoint:
      type: object
      description: The decision that did most to settle the hand.
      properties:
        step: {type: integer, description: Indexes the record's actions from 0.}
        seat: {type: integer}
        detail: {type: string}
      required: [step, seat, detail]
    Verdict:
      type: object
      description: The referee's finding on a record.
      properties:
        legal: {type: boolean}
        finished: {type: boolean}
        fault: {anyOf: [{$ref: '#/components/schemas/RecordFault'}, {type: 'null'}]}
        steps:
          type: array
          items: {$ref: '#/components/schemas/VerdictStep'}
          description: One for each action before the fault.
        result: {anyOf: [{$ref: '#/components/schemas/HandResult'}, {type: 'null'}]}
        proof: {$ref: '#/components/schemas/ProofCheck'}
        signature: {$ref: '#/components/schemas/SignatureCheck'}
        mentions:
          type: array
          items: {$ref: '#/components/schemas/Mention'}
          description: Where the explanation names seats and cards.
        assumed:
          type: array
          items: {type: string}
          description: A sentence for each thing that a typed hand left out.
      required: [legal, finished, fault, steps, result, proof, signature, mentions, assumed]
    VerdictStep:
      type: object
      description: One action of a record.
      properties:
        seat: {type: integer}
        action: {$ref: '#/components/schemas/Action'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
          description: What that seat could do then.
      required: [seat, action, legal_actions]
    WentAloneEvent:
      type: object
      description: The picker will play without a partner.
      properties:
        type: {type: string, const: went_alone}
        seq: {type: integer}
        at: {type: string, format: date-time}
        seat: {type: integer}
        by:
          type: string
          description: Now one of `person`, `bot`, `clock`.
          x-extensible-enum: [person, bot, clock]
      required: [type, seq, at, seat, by]
    WrittenAction:
      type: object
      description: >-
        An action, with its seat. It has the cards that its type has in `Action`, and no others.
      properties:
        seat: {type: integer, minimum: 0, maximum: 6}
        type: {$ref: '#/components/schemas/ActionType'}
        card: {anyOf: [{$ref: '#/components/schemas/WrittenCard'}, {type: 'null'}]}
        under: {anyOf: [{$ref: '#/components/schemas/WrittenCard'}, {type: 'null'}]}
        cards: {anyOf: [{$ref: '#/components/schemas/WrittenCards'}, {type: 'null'}]}
        blitz: {anyOf: [{$ref: '#/components/schemas/WrittenCards'}, {type: 'null'}]}
        no_pick:
          anyOf: [{$ref: '#/components/schemas/DealersChoice'}, {type: 'null'}]
        at: {type: [string, 'null'], format: date-time}
        by: {anyOf: [{$ref: '#/components/schemas/Actor'}, {type: 'null'}]}
        coached: {type: [boolean, 'null']}
      required: [seat, type]
      additionalProperties: false
    WrittenCard:
      type: string
      maxLength: 200
      description: Such as `TH`, `th`, `10h` or `10♥`.
    WrittenCards:
      description: A list, or one string such as `QC JD 10♥`.
      anyOf:
        - type: array
          items: {$ref: '#/components/schemas/WrittenCard'}
          maxItems: 16
        - {type: string, maxLength: 200}
    WrittenEntropy:
      type: object
      description: What one seat added to the shuffle.
      properties:
        seat: {type: integer, minimum: 0, maximum: 6}
        text: {type: string, maxLength: 256}
      required: [seat, text]
      additionalProperties: false
    WrittenProof:
      type: object
      description: The proof of the shuffle, to be checked.
      properties:
        commitment: {type: string, pattern: '^[0-9a-fA-F]{64}$'}
        link: {type: integer, minimum: 1, maximum: 4096}
        seed: {type: string, pattern: '^[0-9a-fA-F]{64}$'}
        entropy:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/WrittenEntropy'}
          maxItems: 16
      required: [commitment, link, seed]
      additionalProperties: false
    WrittenRecord:
      type: object
      description: |-
        One hand, whole. An exported `Record` is one as it stands. The hands and the blind must be one deck, dealt as the rules say, and every seat must be at the table. Null means left out.

        The actions may stop early, any `decline` may be left out, and a `bury` may come before its call. The last may be a `claim`, in which its seat takes the rest. Capitals do not matter in names and values.
      properties:
        dealer: {type: integer, minimum: 0, maximum: 6}
        hands:
          type: array
          items:
            anyOf: [{$ref: '#/components/schemas/WrittenCards'}, {type: 'null'}]
          minItems: 3
          maxItems: 7
        blind: {$ref: '#/components/schemas/WrittenCards'}
        actions:
          type: array
          items: {$ref: '#/components/schemas/WrittenAction'}
          maxItems: 100
        rules:
          anyOf:
            - {$ref: '#/components/schemas/AnyRules'}
            - {$ref: '#/components/schemas/Preset'}
            - {type: 'null'}
        doublers: {type: [integer, 'null'], minimum: 0, maximum: 10}
        blind_assumed: {type: [boolean, 'null']}
        format: {type: [integer, 'null'], minimum: 1, maximum: 2}
        title: {type: [string, 'null'], maxLength: 200}
        table_id: {type: [string, 'null'], maxLength: 200}
        number: {type: [integer, 'null'], minimum: 1, maximum: 1000000000000}
        names:
          type: [array, 'null']
          items: {type: string, maxLength: 40}
          minItems: 3
          maxItems: 7
        dealt_at: {type: [string, 'null'], format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        proof: {anyOf: [{$ref: '#/components/schemas/WrittenProof'}, {type: 'null'}]}
        result:
          anyOf: [{$ref: '#/components/schemas/WrittenResult'}, {type: 'null'}]
        remarks:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/WrittenRemark'}
          maxItems: 100
        assumed:
          type: [array, 'null']
          items: {type: string, maxLength: 200}
          maxItems: 16
        player_ids:
          type: [array, 'null']
          items: {type: [string, 'null'], pattern: '^[A-Za-z0-9_]{1,64}$'}
          maxItems: 7
        signature:
          type: [string, 'null']
          maxLength: 20000
          pattern: ^[A-Za-z0-9_.-]+$
        rulings:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/WrittenRuling'}
          maxItems: 20
      required: [dealer, hands, blind, actions]
      additionalProperties: false
    WrittenRemark:
      type: object
      description: Something said in passing, such as who took a trick, to be checked.
      properties:
        of:
          type: string
          pattern: ^([789TJQKA][CSHD]|trick ([1-9]|10)|seat [0-6]|picker|partner|picking side|defenders|hand)$
        about:
          type: string
          enum: [winner, holder, points, payment, points_or_payment, tricks, won, schneider, schwarz,
            made_schneider]
        value:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
          format: int64
      required: [of, about, value]
      additionalProperties: false
    WrittenResult:
      type: object
      description: >-
        Each field given is checked, except the explanation. Here null claims that there was no
        picker, partner or picking side.
      properties:
        kind: {anyOf: [{$ref: '#/components/schemas/ResultKind'}, {type: 'null'}]}
        picker: {type: [integer, 'null'], minimum: 0, maximum: 6}
        partner: {type: [integer, 'null'], minimum: 0, maximum: 6}
        trick_winners:
          type: [array, 'null']
          items: {type: integer, minimum: 0, maximum: 6}
          maxItems: 16
        points:
          type: [array, 'null']
          items: {type: integer, minimum: -1000000000000, maximum: 1000000000000}
          maxItems: 16
        picking_points:
          type: [integer, 'null']
          minimum: -1000000000000
          maximum: 1000000000000
        multiplier:
          type: [integer, 'null']
          minimum: -1000000000000
          maximum: 1000000000000
        payments:
          type: [array, 'null']
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
            format: int64
          maxItems: 16
        explanation:
          type: [array, 'null']
          items: {type: string, maxLength: 200}
          maxItems: 16
      additionalProperties: false
    WrittenRuling:
      type: object
      description: A host's ruling, as a table exported it.
      properties:
        number: {type: integer, minimum: 1, maximum: 1000000000000}
        dispute: {type: integer, minimum: 1, maximum: 1000000000000}
        ruling: {type: string, enum: [stand, void, adjust]}
        payments:
          type: array
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
            format: int64
          maxItems: 16
        host_id: {type: string, pattern: '^[A-Za-z0-9_]{1,64}$'}
        host_played: {type: boolean}
        at: {type: string, format: date-time}
        reason: {type: [string, 'null'], maxLength: 200}
        signature:
          type: [string, 'null']
          maxLength: 1000
          pattern: ^[A-Za-z0-9_.-]+$
      required: [number, dispute, ruling, payments, host_id, host_played, at]
      additionalProperties: false
