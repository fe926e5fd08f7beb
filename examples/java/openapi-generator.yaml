generatorName: java
library: native  # the JDK's own HTTP client, and Jackson
outputDir: client
artifactId: sheepshead-client
invokerPackage: sheepshead
apiPackage: sheepshead.api
modelPackage: sheepshead.model

additionalProperties:
  # Pick an action's or an event's class by its `type`.
  useOneOfDiscriminatorLookup: true
  # Leave out a list that you did not set. `"seats": []` would give you no seat.
  containerDefaultToNull: true
  # Skip the fields that a later server adds.
  failOnUnknownProperties: false
  disallowAdditionalPropertiesIfNotPresent: false
  # A reply's values are plain strings already. With this on, an event of a new type would match
  # every class and fail. With it off, it is an OtherEvent.
  enumUnknownDefaultCase: false
  openApiNullable: false
  supportUrlQuery: false
  useJakartaEe: true

schemaMappings:
  # Send an entry of `legal_actions` back as it is.
  ActionRequest: sheepshead.model.Action
  # The spec also allows one string of cards, and the generator cannot write that union.
  WrittenCards: java.util.List<String>

# The generator's Action refuses a null, which these two may be.
injectModelVendorExtensions:
  ReviewedDecision.best_in_hindsight.x-setter-extra-annotation:
    "@com.fasterxml.jackson.annotation.JsonSetter(nulls = com.fasterxml.jackson.annotation.Nulls.SKIP)"
  ReviewedDecision.better.x-setter-extra-annotation:
    "@com.fasterxml.jackson.annotation.JsonSetter(nulls = com.fasterxml.jackson.annotation.Nulls.SKIP)"

globalProperties: {apiDocs: false, apiTests: false, modelDocs: false, modelTests: false}
