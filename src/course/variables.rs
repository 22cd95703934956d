//! The variables that a catalogue's message uses.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

pub type Variables = BTreeSet<String>;

pub fn variables_of(message: &Message<&str>) -> Variables {
    let attributes = message.attributes.iter().map(|attribute| &attribute.value);
    message.value.iter().chain(attributes).flat_map(in_pattern).collect()
}

fn in_pattern(pattern: &Pattern<&str>) -> Variables {
    let found = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Variables::new(),
    });
    found.collect()
}

fn in_expression(expression: &Expression<&str>) -> Variables {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|variant| in_pattern(&variant.value))
            .chain(in_inline(selector))
            .collect(),
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> Variables {
    match inline {
        InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        _ => Variables::new(),
    }
}
