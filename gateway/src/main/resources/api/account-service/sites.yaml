tags:
  - {name: Sites, description: What all data belongs to}
paths:
  /api/v1/sites:
    get:
      operationId: listSites
      summary: List sites
      description: An admin sees every site, and others those of which they are a member.
      tags: [Sites]
      x-role: user
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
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
components:
  schemas:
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
        searchUrl: {type: string, maxLength: 2000, description: The site's page of results for browsers' address bars, examples: ['https://shop.example/search?q={searchTerms}']}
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
        searchUrl: {type: [string, 'null'], maxLength: 2000, description: The site's page of results for browsers' address bars, examples: ['https://shop.example/search?q={searchTerms}']}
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
        searchUrl: {type: [string, 'null'], maxLength: 2000, description: The site's page of results for browsers' address bars, examples: ['https://shop.example/search?q={searchTerms}']}
    SitePage:
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Site'}}
        next: {type: string, description: The cursor of the next page; absent on the last}
