paths:
  /url/{code}:
    get:
      operationId: followLink
      summary: Follow a short link
      description: >-
        On one of a site's short domains, `/{code}` does the same. The query string is appended to the destination's.
        A request that accepts `text/html` gets a page in place of a problem detail.
      tags: [Short links]
      x-role: anyone
      x-service-role: redirect
      x-lean: batched
      x-lean-headers: [host, user-agent, referer, accept]
      parameters:
        - {name: code, in: path, required: true, schema: {type: string}}
      responses:
        "302": {description: The destination is in `Location`.}
        "404": {description: There is no such link.}
        "410": {description: "It has expired, or has been used up or deleted."}
