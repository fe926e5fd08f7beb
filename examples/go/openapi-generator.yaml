generatorName: go
outputDir: sheepshead

additionalProperties:
  packageName: sheepshead
  withGoMod: false  # a package of your own module, which needs only the standard library
  # Pick an action's or an event's struct by its `type`. One of a new type is left empty.
  useOneOfDiscriminatorLookup: true
  # Keep the fields that a later server adds, instead of failing. Its new values need no option,
  # since a reply's values are plain strings.
  disallowAdditionalPropertiesIfNotPresent: false
  # Several enums share a value, such as `doubler`.
  enumClassPrefix: true

modelNameMappings:
  # The two have the same members. As one type, an entry of `legal_actions` goes back as it is.
  ActionRequest: Action
  # These are also the names of the constructors of Dispute and Ruling.
  NewDispute: DisputeRequest
  NewRuling: RulingRequest

globalProperties: {apiDocs: false, apiTests: false, modelDocs: false, modelTests: false}
