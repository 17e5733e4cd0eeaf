tags:
  - name: Analytics
    description: >-
      Google Analytics 4's Measurement Protocol and Data API. Under `/v1beta`, errors have Google's form: `{"error":{"code","message","status"}}`.
paths:
  /mp/collect:
    post:
      operationId: collectEvents
      summary: Send events from a server
      description: If any event is invalid, none is stored, and the answer is 400.
      tags: [Analytics]
      x-role: anyone
      x-service-role: collect
      x-lean: batched
      x-max-body: 130KB
      parameters: &withSecret
        - &measurementId {name: measurement_id, in: query, required: true, schema: {type: string}}
        - {name: api_secret, in: query, required: true, schema: {type: string}}
      requestBody: &events
        required: true
        content:
          application/json:
            schema: {type: object, required: [client_id, events]}
            example: {client_id: c1, events: [{name: purchase, params: {transaction_id: T1, value: 89.5, currency: EUR}}]}
      responses:
        "204": {description: The events are durable.}
  /debug/mp/collect:
    post:
      operationId: validateEvents
      summary: Check events without storing them
      tags: [Analytics]
      x-role: anyone
      x-service-role: collect
      x-lean: batched
      x-max-body: 130KB
      parameters: *withSecret
      requestBody: *events
      responses:
        "200":
          description: What is wrong, if anything.
          content: {application/json: {schema: {type: object, required: [validationMessages]}}}
  /api/v1/events:
    post:
      operationId: trackEvents
      summary: Send events from a page
      description: What `/waymark.js` calls. The time is the server's, and the request says what the device and the country are.
      tags: [Analytics]
      x-role: anyone
      x-service-role: collect
      x-lean: batched
      x-lean-headers: [user-agent, waymark-client-address, waymark-client-country]
      x-max-body: 64KB
      parameters: [*measurementId]
      requestBody: *events
      responses:
        "204": {description: "The events are durable, unless they came from a robot."}
