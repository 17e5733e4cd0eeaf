paths:
  /api/v1/health:
    get:
      operationId: getHealth
      summary: See which services and servers answer
      description: A server is up if every service that uses it reaches it.
      tags: [Cluster]
      x-role: admin
      responses:
        "200":
          description: Each instance of a service that the gateway knows of, then the servers.
          content:
            application/json:
              schema:
                type: object
                required: [parts]
                properties:
                  parts:
                    type: array
                    items:
                      type: object
                      required: [name, state]
                      additionalProperties: false
                      properties:
                        name: {type: string}
                        url: {type: string}
                        state: {enum: [up, down]}
