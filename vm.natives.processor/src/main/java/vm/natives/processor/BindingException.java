package vm.natives.processor;

import javax.lang.model.element.Element;

/** A mistake in annotated source, to be reported as a compile error. */
final class BindingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Element element;

    BindingException(Element element, String message) {
        super(message);
        this.element = element;
    }

    Element element() {
        return element;
    }
}
