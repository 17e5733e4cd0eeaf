tags:
  - {name: Users, description: The people and programs that hold keys}
  - {name: Keys, description: What a caller sends as a bearer token}
  - {name: Sites, description: What all data belongs to}
  - {name: Members, description: The roles of users in sites}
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
        - {name: cursor, in: query, description: The value of next in the previous page, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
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
  /api/v1/users/{id}/keys:
    get:
      operationId: listKeys
      summary: List a user's keys
      description: For the user or an admin.
      tags: [Keys]
      x-role: user
      parameters:
        - {name: id, in: path, required: true, description: The user's id, schema: {type: integer, format: int64}}
        - {name: cursor, in: query, description: The value of next in the previous page, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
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
  /api/v1/sites:
    get:
      operationId: listSites
      summary: List sites
      description: An admin sees every site, and others those of which they are a member.
      tags: [Sites]
      x-role: user
      parameters:
        - {name: cursor, in: query, description: The value of next in the previous page, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      responses:
        '200':
          description: A page of sites, oldest first
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SitePage'}
    post:
      operationId: createSite
      summary: Create a site
      tags: [Sites]
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSite'}
      responses:
        '201':
          description: The site
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Site'}
  /api/v1/sites/{name}:
    get:
      operationId: getSite
      summary: Read a site
      description: For its members and admins.
      tags: [Sites]
      x-role: user
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
      responses:
        '200':
          description: The site
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Site'}
    patch:
      operationId: changeSite
      summary: Change a site
      description: Its name cannot change. Fields that are left out keep their values.
      tags: [Sites]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SiteChange'}
      responses:
        '200':
          description: The site as changed
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Site'}
    put:
      operationId: putSite
      summary: Change a site, as PATCH does
      tags: [Sites]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SiteChange'}
      responses:
        '200':
          description: The site as changed
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Site'}
    delete:
      operationId: deleteSite
      summary: Delete a site and all its data
      description: The site default cannot be deleted.
      tags: [Sites]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
      responses:
        '204':
          description: Deleted; every service now purges its data
  /api/v1/sites/{name}/secret:
    post:
      operationId: replaceSiteSecret
      summary: Replace a site's API secret
      tags: [Sites]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
      responses:
        '200':
          description: The site, with its new secret
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Site'}
  /api/v1/sites/{name}/members:
    get:
      operationId: listMembers
      summary: List a site's members
      tags: [Members]
      x-role: admin
      parameters:
        - {name: name, in: path, required: true, description: The site's name, schema: {type: string}}
        - {name: cursor, in: query, description: The value of next in the previous page, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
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
    Site:
      type: object
      required: [name, propertyId, measurementId, timeZone, currency, origins, shortDomains, keyEvents, currencyRates, createdAt]
      additionalProperties: false
      properties:
        name: {type: string}
        propertyId: {type: string, pattern: '^[0-9]+$'}
        measurementId: {type: string, pattern: '^G-[A-Z0-9]{10}$'}
        apiSecret: {type: string, description: Shown only to editors and admins}
        timeZone: {type: string, description: An IANA time zone; UTC at first, examples: [Europe/Berlin]}
        currency: {type: string, description: An ISO 4217 code; USD at first, examples: [EUR]}
        origins:
          type: array
          maxItems: 100
          items: {type: string, examples: ['https://shop.example']}
          description: Whose pages may call the public endpoints; anyone's if there are none
        shortDomains:
          type: array
          maxItems: 100
          items: {type: string, examples: [go.shop.example]}
          description: Host names for short links, each of one site only
        keyEvents:
          type: array
          maxItems: 100
          items: {type: string, maxLength: 40, examples: [purchase]}
          description: Names of the events that count as key events; purchase at first
        currencyRates:
          type: object
          maxProperties: 300
          additionalProperties: {type: number, exclusiveMinimum: 0}
          description: What one unit of each other currency is worth in the site's
        retentionDays: {type: integer, minimum: 1, maximum: 36500, description: A site without it keeps everything}
        createdAt: {type: string, format: date-time}
    NewSite:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$', examples: [shop]}
        timeZone: {type: string, description: An IANA time zone; UTC at first, examples: [Europe/Berlin]}
        currency: {type: string, description: An ISO 4217 code; USD at first, examples: [EUR]}
        origins:
          type: array
          maxItems: 100
          items: {type: string, examples: ['https://shop.example']}
          description: Whose pages may call the public endpoints; anyone's if there are none
        shortDomains:
          type: array
          maxItems: 100
          items: {type: string, examples: [go.shop.example]}
          description: Host names for short links, each of one site only
        keyEvents:
          type: array
          maxItems: 100
          items: {type: string, maxLength: 40, examples: [purchase]}
          description: Names of the events that count as key events; purchase at first
        currencyRates:
          type: object
          maxProperties: 300
          additionalProperties: {type: number, exclusiveMinimum: 0}
          description: What one unit of each other currency is worth in the site's
        retentionDays: {type: [integer, 'null'], minimum: 1, maximum: 36500, description: Null keeps everything}
    SiteChange:
      type: object
      properties:
        timeZone: {type: string, description: An IANA time zone; UTC at first, examples: [Europe/Berlin]}
        currency: {type: string, description: An ISO 4217 code; USD at first, examples: [EUR]}
        origins:
          type: array
          maxItems: 100
          items: {type: string, examples: ['https://shop.example']}
          description: Whose pages may call the public endpoints; anyone's if there are none
        shortDomains:
          type: array
          maxItems: 100
          items: {type: string, examples: [go.shop.example]}
          description: Host names for short links, each of one site only
        keyEvents:
          type: array
          maxItems: 100
          items: {type: string, maxLength: 40, examples: [purchase]}
          description: Names of the events that count as key events; purchase at first
        currencyRates:
          type: object
          maxProperties: 300
          additionalProperties: {type: number, exclusiveMinimum: 0}
          description: What one unit of each other currency is worth in the site's
        retentionDays: {type: [integer, 'null'], minimum: 1, maximum: 36500, description: Null keeps everything}
    SitePage:
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Site'}}
        next: {type: string, description: The cursor of the next page; absent on the last}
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
