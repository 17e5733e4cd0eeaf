tags:
  - {name: Businesses, description: "Businesses, their images, and the search for those nearby."}
paths:
  /api/v1/business/add:
    post:
      operationId: addBusiness
      summary: Add a business
      tags: [Businesses]
      x-role: contributor
      parameters:
        - &site {$ref: "#/components/parameters/Site"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BusinessDetails", required: [name, latitude, longitude]}
            example: {name: Larch Café, latitude: 52.52, longitude: 13.405, type: cafe, openingHours: "Mo-Fr 08:00-18:00"}
      responses:
        "201":
          description: It shows in searches within 2 seconds.
          content: &business {application/json: {schema: {$ref: "#/components/schemas/Business"}}}
  /api/v1/business/update/{id}:
    put:
      operationId: updateBusiness
      summary: Change a business
      description: A field that is left out stays as it is, and null clears one.
      tags: [Businesses]
      x-role: contributor
      parameters: &conditional
        - &id {name: id, in: path, required: true, schema: {type: integer, format: int64}}
        - {name: If-Match, in: header, description: "The ETag that was read. If the business has changed since, the answer is 412.", schema: {type: string}}
        - *site
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/BusinessDetails"}}}
      responses:
        "200": {description: The business as it is now., content: *business}
  /api/v1/business/{id}:
    delete:
      operationId: deleteBusiness
      summary: Delete a business and its images
      tags: [Businesses]
      x-role: contributor
      parameters: *conditional
      responses:
        "204": {description: It is gone from searches within 2 seconds.}
  /api/v1/business:
    get:
      operationId: listBusinesses
      summary: List businesses by id
      description: A contributor gets only their own.
      tags: [Businesses]
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - *site
      responses:
        "200":
          description: A page of businesses.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Business"}}
                  next: {type: string, description: The cursor of the next page; absent on the last.}
components:
  schemas:
    BusinessDetails:
      type: object
      properties:
        name: {type: string, maxLength: 200}
        description: {type: [string, "null"], maxLength: 5000}
        latitude: {type: number, minimum: -90, maximum: 90}
        longitude: {type: number, minimum: -180, maximum: 180}
        type: {type: [string, "null"], maxLength: 100}
        status: {enum: [open, closed], default: open}
        address: {type: [string, "null"], maxLength: 500}
        phone: {type: [string, "null"], maxLength: 100}
        website: {type: [string, "null"]}
        rating: {type: [number, "null"], minimum: 0, maximum: 5, description: Only an editor may set it.}
        ratingCount: {type: [integer, "null"], minimum: 0}
        openingHours: {type: [string, "null"], maxLength: 1000, description: In OpenStreetMap's syntax.}
        timeZone: {type: [string, "null"], description: Of the opening hours. Left out it is the site's.}
        country: {type: [string, "null"], description: "For public holidays: `DE`, or `DE-BE`."}
    Business:
      $ref: "#/components/schemas/BusinessDetails"
      required: [id, name, latitude, longitude, status, images, createdAt, updatedAt]
      properties:
        id: {type: integer, format: int64}
        externalId: {type: string, description: The `id` that an import gave it.}
        images: {type: array, items: {$ref: "#/components/schemas/Image"}}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
        warnings: {type: array, items: {type: string}, description: What of its opening hours is not evaluated.}
