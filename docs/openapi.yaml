openapi: 3.1.0
info:
  title: Lote
  version: 0.3.0
  description: |
    Queues imports on this computer, and shows jobs of every kind.
    Every route may also be refused with 401 (no token, or a wrong one), 403 (the request
    comes from a web page), 404 (no such route or job), 405 (another method, with `Allow`) or 500. Later versions may
    add properties and values.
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
      summary: Accept a sheet. The answer comes once the file is on the disk, before any row is imported.
      parameters:
        - {name: name, in: query, schema: {type: string, default: upload}, description: Only for showing}
        - {name: catalog, in: query, schema: {type: string, maxLength: 60}, description: "For a supplier's list, only that supplier's"}
        - {name: delay, in: query, schema: {type: integer, minimum: 0}, description: Seconds; less than the lifetime}
        - {name: retries, in: query, schema: {type: integer, minimum: 0, maximum: 8}}
        - {name: lifetime, in: query, schema: {type: integer, minimum: 1, maximum: 604800}, description: Seconds}
        - name: max-change
          in: query
          schema: {type: number, minimum: 0, maximum: 1000000}
          description: Percent. A price that would move further, or to zero, is held, and the rest of its row is saved. It
            replaces the limit of the supplier, `serve` or the settings
        - name: supplier
          in: query
          allowEmptyValue: true
          schema: {type: string, maxLength: 60}
          description: The supplier whose list it is. Empty means none, so that its amounts are selling prices. If it is left
            out, a file with one supplier's headers is that supplier's, and one that is in doubt fails as `needs-decision`
        - name: map
          in: query
          schema: {type: array, items: {type: string}}
          description: A column for a field or a term, as in `sku=Artigo`, `pack=Caixa` or `pack=same`. It repeats. With the next two, it
            answers the questions in the error of an import that failed as `needs-decision`
        - name: stock-word
          in: query
          schema: {type: array, items: {type: string}}
          description: The count that a supplier's word for stock stands for, as in `In stock=10`. It repeats
        - name: date-order
          in: query
          schema: {type: string, enum: [dmy, mdy]}
          description: Whether a supplier's dates start with the day or the month
        - name: Idempotency-Key
          in: header
          schema: {type: string, maxLength: 255}
          description: The same key with the same bytes and parameters gives the same import again
      requestBody:
        required: true
        description: A file in any format that Lote reads, of at most 1,000 MB, as it is. Any `Content-Type` but multipart will do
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
        "404": {$ref: "#/components/responses/Error", description: There is no such supplier}
        "409": {$ref: "#/components/responses/Error", description: The key was used for another request}
        "413": {$ref: "#/components/responses/Error", description: The file is too large}
        "415": {$ref: "#/components/responses/Error", description: "The body is multipart, as `curl -F` sends it"}
        "507": {$ref: "#/components/responses/Error", description: The disk is full}
        default: {$ref: "#/components/responses/Error"}
    get:
      operationId: listImports
      summary: All jobs, oldest first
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
      summary: One job's progress, with its columns and timeline
      responses:
        "200": {$ref: "#/components/responses/Status"}
        "404": {$ref: "#/components/responses/Error", description: There is no such job}
        default: {$ref: "#/components/responses/Error"}
  /imports/{id}/problems:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: listProblems
      summary: Rejected, held and skipped rows and warnings, in row order
      responses:
        "200":
          description: The problems so far
          content:
            application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Problem"}}}
        "404": {$ref: "#/components/responses/Error", description: There is no such job}
        "409": {$ref: "#/components/responses/Error", description: The job is so old that its rows are gone}
        default: {$ref: "#/components/responses/Error"}
  /imports/{id}/cancel:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: cancelImport
      summary: Stop a job. What it has saved stays.
      responses:
        "200": {$ref: "#/components/responses/Status"}
        "404": {$ref: "#/components/responses/Error", description: There is no such job}
        "409": {$ref: "#/components/responses/Error", description: "It has succeeded, or is being undone"}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: integer, minimum: 1}}
  responses:
    Status:
      description: The job
      content:
        application/json: {schema: {$ref: "#/components/schemas/Status"}}
    Error:
      description: Refused
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Error"}
  schemas:
    Reason:
      enum: [invalid, conflict, not-found, bad-file, too-large, needs-decision, unauthorized, bad-source, unavailable,
             expired, stalled, crashed, disk-full, storage, damaged, internal]
    State:
      enum: [queued, running, paused, interrupted, succeeded, failed, cancelled]
    Error:
      type: object
      required: [error, reason]
      properties:
        error: {type: string, description: What is wrong and what to do}
        reason:
          anyOf:
            - $ref: "#/components/schemas/Reason"
            - enum: [forbidden, method-not-allowed, unsupported-media-type]
    Status:
      type: object
      required: [id, kind, file, catalog, state, reason, error, cursor, total, attempts, created, updated, unchanged, skipped,
                 rejected, warnings, held, withdrawn, supplier, dryRun, retryOf, undo, times, seconds]
      properties:
        id: {type: integer}
        kind:
          enum: [import, edit, rules, reprice, offers, decision, pull, publish]
          description: "`rules` changes a supplier's rules or moves its exchange rate. `offers` ties its offers, adds them as
            products or withdraws them. `decision` answers held changes. An undo shows in its job"
        file: {type: string, description: "The file's name, or for another kind its title, such as “Publish to loja”"}
        catalog: {type: string}
        supplier: {type: [string, "null"], description: The supplier whose list or offers it is about}
        state: {$ref: "#/components/schemas/State"}
        reason:
          description: Why it failed
          anyOf: [{type: "null"}, {$ref: "#/components/schemas/Reason"}]
        error: {type: [string, "null"], description: "Why it failed or, while it waits for a retry, why its last run did"}
        cursor: {type: integer, description: "Rows done, or for another kind products: each is created, updated, unchanged, skipped or rejected"}
        total: {type: [integer, "null"], description: Null until the rows are counted}
        attempts: {type: integer}
        created: {type: integer}
        updated: {type: integer}
        unchanged: {type: integer}
        skipped: {type: integer, description: "Includes the rows of a supplier's list that match no product"}
        rejected: {type: integer}
        held: {type: integer, description: "Changes that were held, also those that no longer wait. Not part of `cursor`"}
        withdrawn: {type: integer, description: "Offers that were withdrawn. Not part of `cursor`"}
        warnings: {type: integer}
        dryRun: {type: boolean, description: "Also true for a list from a mailbox that was only tried, and waits for the owner"}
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
          description: The header that fed each field, and each term of a supplier's list. Only for a single job
          additionalProperties: {type: string}
        timeline:
          type: array
          description: Only for a single job
          items:
            type: object
            required: [time, state, cause]
            properties:
              time: {type: string, format: date-time}
              state: {$ref: "#/components/schemas/State"}
              cause: {type: string}
    Problem:
      type: object
      required: [row, kind, sku, column, value, message, code]
      properties:
        sheet: {type: [string, "null"], description: The workbook's sheet that the row is on}
        page: {type: [integer, "null"], description: The PDF's page that the row is on}
        row: {type: integer, description: "As a spreadsheet program numbers it. In a PDF, each earlier page counts for 1,000. In a pull, the item's place in the shop's list; in a publish, the product's number; 0 if it comes of no row"}
        kind: {enum: [rejected, held, skipped, warning]}
        sku: {type: [string, "null"]}
        column: {type: [string, "null"]}
        value: {type: [string, "null"]}
        message: {type: string}
        code: {type: string, description: Names the message}
