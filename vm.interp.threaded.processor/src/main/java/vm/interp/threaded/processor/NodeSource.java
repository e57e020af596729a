package vm.interp.threaded.processor;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import vm.interp.threaded.processor.Form.Field;
import vm.interp.threaded.processor.Template.Parameter;

/** Writes the source of one template's factory, and of its variants: one for each way to pick its operands' forms. */
final class NodeSource {
    private final Template template;
    private final List<Parameter> operands;
    private final List<Parameter> factoryParameters;

    private NodeSource(Template template) {
        this.template = template;
        this.operands = template.operands();
        this.factoryParameters = Stream.concat(template.baseParameters().stream(), template.parameters().stream())
                .filter(parameter -> !parameter.isContext())
                .toList();
    }

    static String of(String owner, List<Template> templates) {
        return """
                package vm.interp.threaded;

                import vm.api.memory.Memory;
                import vm.api.runtime.GuestThread;

                /** Generated from the handlers of {@link %1$s}. */
                @SuppressWarnings("all")
                final class %1$sNodes {
                    private %1$sNodes() {}
                %2$s}
                """.formatted(
                owner, templates.stream().map(t -> new NodeSource(t).text()).collect(joining()));
    }

    private String text() {
        List<List<Form>> variants = variants();
        return factory(variants) + variants.stream().map(this::variant).collect(joining());
    }

    /** In the order of {@link #variantIndex}. */
    private List<List<Form>> variants() {
        List<List<Form>> variants = List.of(List.of());
        for (Parameter operand : operands) {
            variants = variants.stream()
                    .flatMap(start -> operand.forms().stream()
                            .map(form -> Stream.concat(start.stream(), Stream.of(form))
                                    .toList()))
                    .toList();
        }
        return variants;
    }

    private String variantIndex() {
        String index = "0";
        for (Parameter operand : operands) {
            index = "(%s) * %d + %s.formAmong(\"%s\")"
                    .formatted(index, operand.forms().size(), operand.name(), letters(operand.forms()));
        }
        return index;
    }

    // The variable is an Object so that the host's verifier need not load every variant to check the factory.
    private String factory(List<List<Form>> variants) {
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < variants.size(); i++) {
            cases.append("            %s -> node = new %s(%s);\n"
                    .formatted(i == 0 ? "default" : "case " + i, className(variants.get(i)), names(factoryParameters)));
        }
        return """

                    static %1$s %2$s(%3$s) {
                        Object node;
                        switch (%4$s) {
                %5$s        }
                        return (%1$s) node;
                    }
                """.formatted(template.base(), template.name(), declarations(), variantIndex(), cases);
    }

    private String variant(List<Form> forms) {
        List<Field> fields = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (Parameter parameter : template.parameters()) {
            if (parameter.isOperand()) {
                Form form = forms.get(operands.indexOf(parameter));
                fields.addAll(form.fields(parameter.type(), parameter.name()));
                arguments.add(form.read(parameter.type(), parameter.name()));
            } else {
                arguments.add(parameter.name());
                if (!parameter.isContext()) {
                    fields.add(new Field(parameter.type(), parameter.name(), parameter.name()));
                }
            }
        }
        return """

                    static final class %1$s extends %2$s {
                %3$s
                        %1$s(%4$s) {
                            super(%5$s);
                %6$s        }

                %7$s    }
                """.formatted(
                        className(forms),
                        template.base(),
                        fields.stream()
                                .map(field -> "        private final " + field.type() + " " + field.name() + ";\n")
                                .collect(joining()),
                        declarations(),
                        names(template.baseParameters()),
                        fields.stream()
                                .map(field -> "            this." + field.name() + " = " + field.value() + ";\n")
                                .collect(joining()),
                        methods(template.callee() + "(" + String.join(", ", arguments) + ")"));
    }

    private String methods(String call) {
        String detour = template.hasDetour()
                ? "Node detour = detour(thread, fp);\n            return detour != null ? detour : "
                : "return ";
        return switch (template.result()) {
            case "void" -> method("Node run", call + ";\n            return next;");
            case "int", "long" -> valueMethods(call);
            case "float" -> valueMethods("Float.floatToRawIntBits(" + call + ")");
            case "double" -> valueMethods("Double.doubleToRawLongBits(" + call + ")");
            default -> method("Node run", detour + call + ";");
        };
    }

    private static String valueMethods(String bits) {
        return method("long eval", "return " + bits + ";") + "\n"
                + method("Node run", "return deliver(thread, fp, eval(thread, fp));");
    }

    private static String method(String head, String body) {
        return """
                        @Override
                        %s(GuestThread thread, long fp) {
                            %s
                        }
                """.formatted(head, body);
    }

    private String className(List<Form> forms) {
        return Form.capitalized(template.name()) + "_" + letters(forms);
    }

    private String declarations() {
        return factoryParameters.stream()
                .map(parameter -> (parameter.isOperand() ? "Operand" : parameter.type()) + " " + parameter.name())
                .collect(joining(", "));
    }

    private static String names(List<Parameter> parameters) {
        return parameters.stream().map(Parameter::name).collect(joining(", "));
    }

    private static String letters(List<Form> forms) {
        return forms.stream().map(form -> String.valueOf(form.letter())).collect(joining());
    }
}
