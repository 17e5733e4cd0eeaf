tags:
  - {name: Users, description: The people and programs that hold keys}
paths:
  /api/v1/me:
    get:
      operationId: getMe
      summary: Tell whose key this is, and their roles
      tags: [Users]
      x-role: user
      responses:
        '200':
          description: The caller
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
  /api/v1/users:
    get:
      operationId: listUsers
      summary: List users
      tags: [Users]
      x-role: admin
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of users, oldest first
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UserPage'}
    post:
      operationId: createUser
      summary: Create a user
      tags: [Users]
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewUser'}
      responses:
        '201':
          description: The user
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
  /api/v1/users/{id}:
    get:
      operationId: getUser
      summary: Read a user
      description: For the user or an admin.
      tags: [Users]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      responses:
        '200':
          description: The user
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
    patch:
      operationId: changeUser
      summary: Change a user
      description: For the user or an admin. Only an admin sets admin. Fields that are left out keep their values.
      tags: [Users]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UserChange'}
      responses:
        '200':
          description: The user as changed
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
    put:
      operationId: putUser
      summary: Change a user, as PATCH does
      tags: [Users]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UserChange'}
      responses:
        '200':
          description: The user as changed
          content:
            application/json:
              schema: {$ref: '#/components/schemas/User'}
    delete:
      operationId: deleteUser
      summary: Delete a user, with their keys and roles
      tags: [Users]
      x-role: admin
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      responses:
        '204':
          description: Deleted
components:
  schemas:
    Me:
      type: object
      required: [id, name, admin, roles]
      additionalProperties: false
      properties:
        id: {type: integer, format: int64, description: 0 for the configured admin key}
        name: {type: string}
        email: {type: string}
        admin: {type: boolean}
        roles:
          type: object
          additionalProperties: {$ref: '#/components/schemas/SiteRole'}
          description: By the site's name
    User:
      type: object
      required: [id, name, email, admin, createdAt]
      additionalProperties: false
      properties:
        id: {type: integer, format: int64}
        name: {type: string}
        email: {type: string}
        phone: {type: string}
        admin: {type: boolean}
        createdAt: {type: string, format: date-time}
    NewUser:
      type: object
      required: [name, email]
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, maxLength: 200, examples: [Ada Lovelace]}
        email: {type: string, maxLength: 254, description: 'Unique, whatever its case', examples: [ada@example.com]}
        phone: {type: [string, 'null'], maxLength: 40}
        admin: {type: boolean, description: Has every role on every site}
    UserChange:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200, examples: [Ada Lovelace]}
        email: {type: string, maxLength: 254, description: 'Unique, whatever its case', examples: [ada@example.com]}
        phone: {type: [string, 'null'], maxLength: 40}
        admin: {type: boolean, description: Has every role on every site}
    UserPage:
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/User'}}
        next: {type: string, description: The cursor of the next page; absent on the last}
