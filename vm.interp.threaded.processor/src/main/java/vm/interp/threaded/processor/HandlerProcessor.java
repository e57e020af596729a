package vm.interp.threaded.processor;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** For each class {@code X} with {@code @Handler} methods, writes {@code XNodes}: their variants and factories. */
@SupportedAnnotationTypes({Template.HANDLER, Template.IN})
public final class HandlerProcessor extends AbstractProcessor {
    /** For the service loader. */
    public HandlerProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Set<TypeElement> owners = new LinkedHashSet<>();
        for (TypeElement annotation : annotations) {
            for (ExecutableElement method : ElementFilter.methodsIn(round.getElementsAnnotatedWith(annotation))) {
                owners.add((TypeElement) method.getEnclosingElement());
            }
        }
        for (TypeElement owner : owners) {
            try {
                write(owner);
            } catch (IOException | IllegalArgumentException e) {
                report(owner, e);
            }
        }
        return true;
    }

    private void write(TypeElement owner) throws IOException {
        List<Template> templates = ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(Template::isTemplate)
                .map(method -> Template.of(owner, method))
                .toList();
        String source = NodeSource.of(owner.getSimpleName().toString(), templates);
        try (Writer out = processingEnv
                .getFiler()
                .createSourceFile(owner.getQualifiedName() + "Nodes", owner)
                .openWriter()) {
            out.write(source);
        }
    }

    private void report(Element owner, Exception cause) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, String.valueOf(cause.getMessage()), owner);
    }
}
