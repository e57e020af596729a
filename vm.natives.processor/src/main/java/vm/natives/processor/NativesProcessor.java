package vm.natives.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Checks each class of natives against the JDK that compiles it, and writes its binding and an index of all bindings. So
 * a wrong signature is a compile error, and a VM needs no reflection or scanning to find a native.
 */
@SupportedAnnotationTypes(NativesProcessor.BINDING_PACKAGE + ".*")
public final class NativesProcessor extends AbstractProcessor {
    static final String BINDING_PACKAGE = "vm.natives.binding";

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Set<TypeElement> classes = annotatedWith("NativesOf", round);
        if (classes.isEmpty()) {
            return true;
        }
        IndexWriter index = new IndexWriter(annotatedWith("Shared", round));
        for (TypeElement type : classes) {
            try {
                bind(new NativesClass(type), index);
            } catch (BindingException e) {
                processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, e.getMessage(), e.element());
            }
        }
        write(BINDING_PACKAGE + ".Index", index.source(), classes.toArray(Element[]::new));
        return true;
    }

    private void bind(NativesClass natives, IndexWriter index) {
        List<BindingWriter> writers =
                List.of(new NativeWriter(natives, processingEnv.getTypeUtils()), new IntrinsicWriter(natives));
        for (BindingWriter writer : writers) {
            if (!writer.isEmpty()) {
                write(writer.qualifiedName(), writer.source(), natives.type());
                index.add(writer);
            }
        }
    }

    private Set<TypeElement> annotatedWith(String annotation, RoundEnvironment round) {
        TypeElement type = processingEnv.getElementUtils().getTypeElement(BINDING_PACKAGE + "." + annotation);
        return ElementFilter.typesIn(round.getElementsAnnotatedWith(type));
    }

    private void write(String name, String source, Element... origins) {
        try (Writer out =
                processingEnv.getFiler().createSourceFile(name, origins).openWriter()) {
            out.write(source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
