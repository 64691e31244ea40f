"""How a conversation is laid out for a model with no chat template. The probes are trained behind this layout."""

PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}{{ message.role.title() + ':\n' + message.content + '\n\n' }}"
    "{% endfor %}{{ 'Assistant:\n' }}"
)
