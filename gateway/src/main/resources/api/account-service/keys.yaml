tags:
  - {name: Keys, description: What a caller sends as a bearer token}
paths:
  /api/v1/users/{id}/keys:
    get:
      operationId: listKeys
      summary: List a user's keys
      description: For the user or an admin.
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of keys, oldest first
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeyPage'}
    post:
      operationId: createKey
      summary: Create a key
      description: For the user or an admin. A user has at most 20 keys.
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KeyChange'}
      responses:
        '201':
          description: The key, which is shown only this once
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IssuedKey'}
  /api/v1/keys/{id}:
    get:
      operationId: getKey
      summary: Read a key's name and holder
      description: For the key's holder or an admin.
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The key's id, schema: {type: integer, format: int64}}
      responses:
        '200':
          description: The key, without its secret
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Key'}
    patch:
      operationId: changeKey
      summary: Change a key
      description: For the key's holder or an admin. Fields that are left out keep their values.
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The key's id, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KeyChange'}
      responses:
        '200':
          description: The key as changed
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Key'}
    put:
      operationId: putKey
      summary: Change a key, as PATCH does
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The key's id, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/KeyChange'}
      responses:
        '200':
          description: The key as changed
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Key'}
    delete:
      operationId: deleteKey
      summary: Revoke a key
      description: For the key's holder or an admin.
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The key's id, schema: {type: integer, format: int64}}
      responses:
        '204':
          description: It is refused everywhere within 5 seconds
components:
  schemas:
    Key:
      type: object
      required: [id, userId, createdAt]
      additionalProperties: false
      properties:
        id: {type: integer, format: int64}
        userId: {type: integer, format: int64}
        name: {type: string}
        createdAt: {type: string, format: date-time}
    IssuedKey:
      type: object
      required: [id, userId, createdAt, key]
      additionalProperties: false
      properties:
        id: {type: integer, format: int64}
        userId: {type: integer, format: int64}
        name: {type: string}
        createdAt: {type: string, format: date-time}
        key: {type: string, pattern: '^wmk_[0-9a-f]{64}$'}
    KeyChange:
      type: object
      properties:
        name: {type: [string, 'null'], minLength: 1, maxLength: 100}
    KeyPage:
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Key'}}
        next: {type: string, description: The cursor of the next page; absent on the last}
