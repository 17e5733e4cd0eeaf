paths:
  /v1beta/properties/{propertyId}:runReport:
    post:
      operationId: runReport
      summary: Run a report
      tags: [Analytics]
      x-role: viewer
      x-safe: true
      x-service-role: query
      x-timeout: 90s
      parameters: &report
        - &property {name: propertyId, in: path, required: true, schema: {type: string}}
        - {name: Waymark-Exact, in: header, description: "True for exact figures from raw events, at a higher cost.", schema: {type: boolean}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: Google's RunReportRequest.}
            example: {dateRanges: [{startDate: 7daysAgo, endDate: today}], dimensions: [{name: sessionSource}], metrics: [{name: totalUsers}]}
      responses:
        "200":
          description: Google's RunReportResponse.
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
  /v1beta/properties/{propertyId}:batchRunReports:
    post:
      operationId: batchRunReports
      summary: Run up to five reports
      tags: [Analytics]
      x-role: viewer
      x-safe: true
      x-service-role: query
      x-timeout: 6m
      parameters: *report
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: Google's BatchRunReportsRequest.}
            example: {requests: [{dateRanges: [{startDate: 7daysAgo, endDate: today}], dimensions: [{name: sessionSource}], metrics: [{name: totalUsers}]}]}
      responses:
        "200":
          description: Google's BatchRunReportsResponse.
          content: {application/json: {schema: {type: object, properties: {reports: {type: array, items: {$ref: "#/components/schemas/Report"}}}}}}
  /v1beta/properties/{propertyId}:runPivotReport:
    post:
      operationId: runPivotReport
      summary: Run a pivot report
      tags: [Analytics]
      x-role: viewer
      x-safe: true
      x-service-role: query
      x-timeout: 90s
      parameters: *report
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: Google's RunPivotReportRequest.}
            example: {dateRanges: [{startDate: 7daysAgo, endDate: today}], dimensions: [{name: sessionSource}], metrics: [{name: totalUsers}], pivots: [{fieldNames: [sessionSource], limit: 10}]}
      responses:
        "200":
          description: Google's RunPivotReportResponse.
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
  /v1beta/properties/{propertyId}:batchRunPivotReports:
    post:
      operationId: batchRunPivotReports
      summary: Run up to five pivot reports
      tags: [Analytics]
      x-role: viewer
      x-safe: true
      x-service-role: query
      x-timeout: 6m
      parameters: *report
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: Google's BatchRunPivotReportsRequest.}
            example: {requests: [{dateRanges: [{startDate: 7daysAgo, endDate: today}], dimensions: [{name: sessionSource}], metrics: [{name: totalUsers}], pivots: [{fieldNames: [sessionSource], limit: 10}]}]}
      responses:
        "200":
          description: Google's BatchRunPivotReportsResponse.
          content: {application/json: {schema: {type: object, properties: {pivotReports: {type: array, items: {$ref: "#/components/schemas/Report"}}}}}}
  /v1beta/properties/{propertyId}:runRealtimeReport:
    post:
      operationId: runRealtimeReport
      summary: Report on the last half hour
      tags: [Analytics]
      x-role: viewer
      x-safe: true
      x-service-role: query
      x-timeout: 90s
      parameters: *report
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: Google's RunRealtimeReportRequest.}
            example: {dimensions: [{name: country}], metrics: [{name: activeUsers}]}
      responses:
        "200":
          description: Google's RunRealtimeReportResponse.
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
  /v1beta/properties/{propertyId}:checkCompatibility:
    post:
      operationId: checkCompatibility
      summary: See what could be added to a report
      tags: [Analytics]
      x-role: viewer
      x-safe: true
      x-service-role: query
      parameters: [*property]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: Google's CheckCompatibilityRequest.}
            example: {dimensions: [{name: itemName}]}
      responses:
        "200":
          description: Google's CheckCompatibilityResponse.
          content: {application/json: {schema: {type: object}}}
  /v1beta/properties/{propertyId}/metadata:
    get:
      operationId: getMetadata
      summary: List the dimensions and metrics
      tags: [Analytics]
      x-role: viewer
      x-service-role: query
      parameters: [*property]
      responses:
        "200":
          description: Google's Metadata.
          content: {application/json: {schema: {type: object, required: [name, dimensions, metrics]}}}
  /v1beta/properties/{propertyId}/audienceExports:
    get:
      operationId: listAudienceExports
      summary: Not supported
      tags: [Analytics]
      x-role: viewer
      x-service-role: query
      parameters: [*property]
      responses:
        "400": {description: Always.}
    post:
      operationId: createAudienceExport
      summary: Not supported
      tags: [Analytics]
      x-role: viewer
      x-service-role: query
      parameters: [*property]
      responses:
        "400": {description: Always.}
components:
  schemas:
    Report:
      type: object
      description: Google's fields, and these additions to its metadata.
      required: [kind, metadata]
      properties:
        metadata:
          type: object
          required: [plan, approximations]
          properties:
            plan:
              type: object
              required: [source, rowsRead, cached, provisionalDates]
              properties:
                source: {enum: [cube, raw]}
                cube: {type: string}
                rowsRead: {type: integer}
                cached: {type: boolean}
                provisionalDates: {type: array, items: {type: string, format: date}}
            approximations:
              type: array
              items:
                type: object
                required: [metric, kind, relativeStandardError]
                properties:
                  metric: {type: string}
                  kind: {enum: [hll, sample]}
                  relativeStandardError: {type: number}
            unconvertedCurrencies:
              description: Those that the site has no rate for. Their amounts are left out.
              type: array
              items: {type: string}
