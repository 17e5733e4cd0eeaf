paths:
  /api/v1/opensearch.xml:
    get:
      operationId: describeSearch
      summary: Describe the site to a browser's address bar
      description: Link to it from the site's pages with `<link rel="search">`.
      tags: [Typeahead]
      x-role: anyone
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: An OpenSearch 1.1 description document.
          content:
            application/opensearchdescription+xml:
              schema: {type: string}
