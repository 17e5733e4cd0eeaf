tags:
  - {name: Cluster, description: The shard nodes that answer suggestions.}
paths:
  /api/v1/cluster:
    get:
      operationId: showCluster
      summary: The shard map, each node's load and each replica's lag
      description: Figures that only a node can give are left out while it is unreachable.
      tags: [Cluster]
      x-role: admin
      responses:
        "200":
          description: The nodes by name, and the 64 buckets in order.
          content:
            application/json:
              schema:
                type: object
                required: [nodes, buckets]
                additionalProperties: false
                properties:
                  nodes: {type: array, items: {$ref: "#/components/schemas/ShardNode"}}
                  buckets: {type: array, items: {$ref: "#/components/schemas/ShardBucket"}}
components:
  schemas:
    ShardState:
      description: Loading has yet to catch up, and leaving is handing over.
      enum: [up, loading, leaving, unreachable]
    ShardNode:
      type: object
      required: [name, url, capacity, state, leader]
      additionalProperties: false
      properties:
        name: {type: string}
        url: {type: string}
        zone: {type: string}
        capacity: {type: number, description: As the node states it.}
        state: {$ref: "#/components/schemas/ShardState"}
        leader: {type: boolean, description: Whether it writes the map.}
        readsPerSecond: {type: number}
        timesShare: {type: number, description: Its reads as a multiple of its share by capacity. Absent without any reads.}
    ShardBucket:
      type: object
      required: [bucket, readsPerSecond, replicas]
      additionalProperties: false
      properties:
        bucket: {type: integer}
        readsPerSecond: {type: number}
        replicas:
          type: array
          items:
            type: object
            required: [node, state, share]
            additionalProperties: false
            properties:
              node: {type: string}
              state: {$ref: "#/components/schemas/ShardState"}
              share: {type: number, description: The part of the bucket's reads that the map gives it.}
              lagRecords: {type: integer, description: Records of the partition that it does not show yet.}
              lagSeconds: {type: number, description: "It shows every score published this long ago. Up to about 5 is current."}
              bytes: {type: integer}
