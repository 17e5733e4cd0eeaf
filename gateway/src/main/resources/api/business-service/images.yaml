paths:
  /api/v1/business/{id}/images:
    post:
      operationId: addImage
      summary: Add an image to a business
      description: It is turned upright and stripped of metadata, and gets a thumbnail.
      tags: [Businesses]
      x-role: contributor
      x-max-body: 21MB
      x-timeout: 2m
      parameters:
        - &id {name: id, in: path, required: true, schema: {type: integer, format: int64}}
        - &site {$ref: "#/components/parameters/Site"}
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file: {type: string, format: binary, description: "A JPEG, PNG or WebP of up to 20 MB."}
      responses:
        "201":
          description: The image.
          content: {application/json: {schema: {$ref: "#/components/schemas/Image"}}}
  /api/v1/business/{id}/images/{imageId}:
    delete:
      operationId: deleteImage
      summary: Delete an image
      tags: [Businesses]
      x-role: contributor
      parameters:
        - *id
        - &image {name: imageId, in: path, required: true, schema: {type: string}}
        - *site
      responses:
        "204": {description: It is gone.}
  /images/{siteId}/{id}/{imageId}/{file}:
    get:
      operationId: getImage
      summary: An image or a thumbnail, at the URL that its business gives
      tags: [Businesses]
      x-role: anyone
      parameters:
        - {name: siteId, in: path, required: true, schema: {type: integer}}
        - *id
        - *image
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        "200": {description: The image., content: {image/jpeg: {}, image/png: {}}}
components:
  schemas:
    Image:
      type: object
      required: [id, url, thumbnailUrl]
      additionalProperties: false
      properties:
        id: {type: string}
        url: {type: string}
        thumbnailUrl: {type: string}
