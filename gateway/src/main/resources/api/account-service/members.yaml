tags:
  - {name: Members, description: The roles of users in sites}
paths:
  /api/v1/sites/{name}/members:
    get:
      operationId: listMembers
      summary: List a site's members
      tags: [Members]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of members, by user id
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MemberPage'}
  /api/v1/sites/{name}/members/{userId}:
    get:
      operationId: getMember
      summary: Read a member's role
      tags: [Members]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
        - {name: userId, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      responses:
        '200':
          description: The member
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
    put:
      operationId: putMember
      summary: Give a user a role in a site
      tags: [Members]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
        - {name: userId, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MemberChange'}
      responses:
        '204':
          description: The role holds from the next request
    delete:
      operationId: deleteMember
      summary: Take a user's role in a site away
      tags: [Members]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
        - {name: userId, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
      responses:
        '204':
          description: It is refused everywhere within 5 seconds
components:
  schemas:
    SiteRole:
      type: string
      enum: [viewer, contributor, editor]
    Member:
      type: object
      required: [userId, name, email, role]
      additionalProperties: false
      properties:
        userId: {type: integer, format: int64}
        name: {type: string}
        email: {type: string}
        role: {$ref: '#/components/schemas/SiteRole'}
    MemberChange:
      type: object
      required: [role]
      properties:
        role: {$ref: '#/components/schemas/SiteRole'}
    MemberPage:
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Member'}}
        next: {type: string, description: The cursor of the next page; absent on the last}
