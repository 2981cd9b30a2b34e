openapi: 3.1.0
info:
  title: Lote
  version: 0.1.0
  description: Queues imports on this computer. Requests from web pages are refused with 403.
servers:
  - url: http://127.0.0.1:{port}
    variables:
      port: {default: "8787", description: As given to `lote serve --port` or in Settings}
security:
  - token: []
paths:
  /imports:
    post:
      operationId: acceptImport
      summary: Accept a sheet. The answer comes once the file is on the disk, before any of it is read.
      parameters:
        - {name: name, in: query, schema: {type: string, default: upload}, description: Only for showing}
        - {name: catalog, in: query, schema: {type: string, maxLength: 60}}
        - {name: delay, in: query, schema: {type: integer, minimum: 0}, description: Seconds; less than the lifetime}
        - {name: retries, in: query, schema: {type: integer, minimum: 0, maximum: 8}}
        - {name: lifetime, in: query, schema: {type: integer, minimum: 1, maximum: 604800}, description: Seconds}
        - name: Idempotency-Key
          in: header
          schema: {type: string, maxLength: 255}
          description: The same key with the same bytes gives the same import again
      requestBody:
        required: true
        description: A CSV, TSV, XLSX, XLS or ODS file of at most 1,000 MB
        content:
          application/octet-stream: {}
      responses:
        "202":
          description: Accepted
          headers:
            Location: {schema: {type: string}, description: The import's path}
          content:
            application/json: {schema: {$ref: "#/components/schemas/Status"}}
        "400": {$ref: "#/components/responses/Error", description: "A bad or unknown parameter, or no whole body"}
        "409": {$ref: "#/components/responses/Error", description: The key was used for another file}
        "413": {$ref: "#/components/responses/Error", description: The file is too large}
        "415": {$ref: "#/components/responses/Error", description: The body is a form}
        "507": {$ref: "#/components/responses/Error", description: The disk is full}
        default: {$ref: "#/components/responses/Error"}
    get:
      operationId: listImports
      summary: All imports, oldest first
      responses:
        "200":
          description: Their statuses
          content:
            application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Status"}}}
        default: {$ref: "#/components/responses/Error"}
  /imports/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: getImport
      summary: One import's progress, with its columns and timeline
      responses:
        "200": {$ref: "#/components/responses/Status"}
        default: {$ref: "#/components/responses/Error"}
  /imports/{id}/problems:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: listProblems
      summary: Rejected and skipped rows and warnings, in row order
      responses:
        "200":
          description: The problems so far
          content:
            application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Problem"}}}
        "409": {$ref: "#/components/responses/Error", description: The import is so old that its rows are gone}
        default: {$ref: "#/components/responses/Error"}
  /imports/{id}/cancel:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: cancelImport
      summary: Stop an import. Its saved rows stay.
      responses:
        "200": {$ref: "#/components/responses/Status"}
        "409": {$ref: "#/components/responses/Error", description: "It has succeeded, or is being undone"}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: integer, minimum: 1}}
  responses:
    Status:
      description: The import
      content:
        application/json: {schema: {$ref: "#/components/schemas/Status"}}
    Error:
      description: Refused, as with 401 for a wrong token and 404 for an import that does not exist
      content:
        application/json:
          schema:
            type: object
            required: [error, reason]
            properties:
              error: {type: string, description: What is wrong and what to do}
              reason: {type: string}
  schemas:
    Status:
      type: object
      properties:
        id: {type: integer}
        file: {type: string}
        catalog: {type: string}
        state: {enum: [queued, running, paused, interrupted, succeeded, failed, cancelled]}
        reason:
          description: Why it failed
          enum: [null, expired, bad-file, too-large, needs-decision, unauthorized, bad-source, unavailable, stalled,
                 crashed, disk-full, storage, invalid, internal]
        error: {type: [string, "null"], description: "Why it failed or, while it waits for a retry, why its last run did"}
        cursor: {type: integer, description: "Rows done: the sum of created, updated, unchanged, skipped and rejected"}
        total: {type: [integer, "null"], description: Null until the rows are counted}
        attempts: {type: integer}
        created: {type: integer}
        updated: {type: integer}
        unchanged: {type: integer}
        skipped: {type: integer}
        rejected: {type: integer}
        warnings: {type: integer}
        dryRun: {type: boolean}
        retryOf: {type: [integer, "null"]}
        undo:
          type: [object, "null"]
          description: Once an undo is asked for, `state` is the undo's until it has finished
          properties:
            finished: {type: boolean}
            restored: {type: integer}
            kept: {type: integer}
        times:
          type: object
          description: "`accepted`, `notBefore`, `started` and `stopped`"
          additionalProperties: {type: [string, "null"], format: date-time}
        seconds:
          type: object
          description: Spent `reading`, `validating`, `lookingUp` and `saving`
          additionalProperties: {type: number}
        columns:
          type: object
          description: The header that fed each field. Only for a single import
          additionalProperties: {type: string}
        timeline:
          type: array
          description: Only for a single import
          items:
            type: object
            properties:
              time: {type: string, format: date-time}
              state: {type: string}
              cause: {type: string}
    Problem:
      type: object
      properties:
        row: {type: integer, description: As a spreadsheet program numbers it}
        kind: {enum: [rejected, skipped, warning]}
        sku: {type: [string, "null"]}
        column: {type: [string, "null"]}
        value: {type: [string, "null"]}
        message: {type: string}
        code: {type: string, description: Names the message}
