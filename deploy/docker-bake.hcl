# Every service's image. From the project's root: docker buildx bake --file deploy/docker-bake.hcl

variable "REGISTRY" {
  default = "localhost/waymark"
}

variable "TAG" {
  default = "dev"
}

target "default" {
  name = service
  matrix = {
    service = [
      "gateway",
      "account-service",
      "typeahead-service",
      "trie-shard-service",
      "count-aggregator",
      "web-search-service",
      "business-service",
      "geo-search-service",
      "shortener-service",
      "analytics-query-service",
    ]
  }
  dockerfile = "deploy/Dockerfile"
  args       = { SERVICE = service }
  tags       = ["${REGISTRY}/${service}:${TAG}"]
  platforms  = ["linux/amd64", "linux/arm64"]
}
