"""The networks of Finn et al. (2017). Each ends in a linear layer named `head`."""

from collections import OrderedDict

from torch import nn

from metaicl.vision.data.images import Shape
from metaicl.vision.data.sources import image_shape
from metaicl.vision.maml.inner import ClassMeans
from metaicl.vision.settings import Recipe


def build_network(recipe: Recipe) -> nn.Sequential:
    if recipe.dataset == "sinusoid":
        return mlp(recipe.filters)
    ways, pools = None if recipe.head == "means" else recipe.ways, recipe.downsample == "pool"
    return conv4(image_shape(recipe), ways, recipe.filters, pools, recipe.normalisation == "group")


def conv4(
    shape: Shape, ways: int | None, filters: int = 64, pool: bool = True, by_groups: bool = False
) -> nn.Sequential:
    """Four blocks that each halve the image, by max-pooling or else by their stride.

    With no `ways`, the head starts from the class means, and suits any number of classes.
    """

    def block(channels: int) -> nn.Sequential:
        # Normalisation would cancel a bias, and leave it without a gradient.
        layers: list[nn.Module] = [
            nn.Conv2d(channels, filters, 3, stride=1 if pool else 2, padding=1, bias=False),
            nn.MaxPool2d(2) if pool else nn.Identity(),  # commutes with ReLU, and spares it work
            nn.ReLU(),
        ]
        if by_groups:  # after the pooling, where there is a quarter of the work
            layers.insert(2, nn.GroupNorm(1, filters))
        else:
            layers.insert(1, nn.BatchNorm2d(filters, track_running_stats=False))
        return nn.Sequential(*layers)

    blocks = [block(channels) for channels in (shape.channels, filters, filters, filters)]
    summary, side = (nn.Identity(), shape.size // 16) if pool else (nn.AdaptiveAvgPool2d(1), 1)
    body = nn.Sequential(*blocks, summary, nn.Flatten())
    head = nn.Linear(filters * side**2, ways) if ways else ClassMeans()
    return nn.Sequential(OrderedDict(body=body, head=head))


def mlp(units: int = 40) -> nn.Sequential:
    body = nn.Sequential(nn.Linear(1, units), nn.ReLU(), nn.Linear(units, units), nn.ReLU())
    return nn.Sequential(OrderedDict(body=body, head=nn.Linear(units, 1)))
