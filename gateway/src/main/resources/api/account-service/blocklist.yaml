paths:
  /api/v1/blocklist:
    get:
      operationId: getBlocklist
      summary: Read the blocklist
      tags: [Typeahead]
      x-role: viewer
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The terms, as they were given.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Blocklist"}
    put:
      operationId: replaceBlocklist
      summary: Replace the blocklist
      description: A query that has one of the terms as whole words is neither suggested nor trending. It keeps its score.
      tags: [Typeahead]
      x-role: editor
      parameters:
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Blocklist"}
            example: {terms: [casino, free download]}
      responses:
        "204": {description: It is stored.}
    patch:
      operationId: changeBlocklist
      summary: Add terms to the blocklist, or remove some
      description: The other terms stay, whoever else changes the list at the same time. Removing ignores case.
      tags: [Typeahead]
      x-role: editor
      parameters:
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                add: {type: array, items: {type: string}}
                remove: {type: array, items: {type: string}}
            example: {add: [casino]}
      responses:
        "200":
          description: The list as it now is.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Blocklist"}
components:
  schemas:
    Blocklist:
      type: object
      required: [terms]
      properties:
        terms: {type: array, maxItems: 5000, items: {type: string, minLength: 1, maxLength: 50}}
